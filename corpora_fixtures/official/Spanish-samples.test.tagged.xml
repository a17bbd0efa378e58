<?xml version="1.0" encoding="ISO-8859-1"?>
<corpus lang="Spanish">
<lexelt item="banco.n">
<instance id="banco.n.1" docsrc="fixture">
<cat scheme="ANPA" code="SOC:SOCIEDAD,URBANISMO"/>
<cat scheme="IPTC" code="14000000"/>
<context>
<previous>
<w frm="El" lem="el" pos="DA0MS0"/>
<w frm="parque" lem="parque" pos="NCMS000"/>
<w frm="estaba" lem="estar" pos="VMII3S0"/>
<w frm="casi" lem="casi" pos="RG"/>
<w frm="vacío" lem="vacío" pos="NCMS000"/>
<w frm="." lem="." pos="Fp"/>
</previous>
<target>
<w frm="El" lem="el" pos="DA0MS0"/>
<w frm="carpintero" lem="carpintero" pos="NCMS000"/>
<w frm="hizo" lem="hacer" pos="VMIS3S0"/>
<w frm="un" lem="uno" pos="DI0MS0"/>
<w frm="banco" lem="banco" pos="NCMS000" head="yes"/>
<w frm="y" lem="y" pos="CC"/>
<w frm="una" lem="uno" pos="DI0FS0"/>
<w frm="mesa" lem="mesa" pos="NCFS000"/>
<w frm="de" lem="de" pos="SPS00"/>
<w frm="madera" lem="madera" pos="NCFS000"/>
<w frm="." lem="." pos="Fp"/>
</target>
<following>
<w frm="Unas" lem="uno" pos="DI0FP0"/>
<w frm="palomas" lem="paloma" pos="NCFP000"/>
<w frm="se" lem="él" pos="P0300000"/>
<w frm="acercaron" lem="acercar" pos="VMIS3P0"/>
<w frm="." lem="." pos="Fp"/>
</following>
</context>
</instance>
<instance id="banco.n.2" docsrc="fixture">
<cat scheme="ANPA" code="SOC:SOCIEDAD,URBANISMO"/>
<cat scheme="IPTC" code="14000000"/>
<context>
<previous>
<w frm="La" lem="el" pos="DA0FS0"/>
<w frm="tarde" lem="tarde" pos="NCFS000"/>
<w frm="era" lem="ser" pos="VSII3S0"/>
<w frm="templada" lem="templado" pos="AQ0FSP"/>
<w frm="." lem="." pos="Fp"/>
</previous>
<target>
<w frm="Esperó" lem="esperar" pos="VMIS3S0"/>
<w frm="sentada" lem="sentada" pos="AQ0FSP"/>
<w frm="en" lem="en" pos="SPS00"/>
<w frm="un" lem="uno" pos="DI0MS0"/>
<w frm="banco" lem="banco" pos="NCMS000" head="yes"/>
<w frm="del" lem="del" pos="SPCMS"/>
<w frm="paseo" lem="paseo" pos="NCMS000"/>
<w frm="." lem="." pos="Fp"/>
</target>
<following>
<w frm="Unas" lem="uno" pos="DI0FP0"/>
<w frm="palomas" lem="paloma" pos="NCFP000"/>
<w frm="se" lem="él" pos="P0300000"/>
<w frm="acercaron" lem="acercar" pos="VMIS3P0"/>
<w frm="." lem="." pos="Fp"/>
</following>
</context>
</instance>
<instance id="banco.n.3" docsrc="fixture">
<cat scheme="ANPA" code="ECO:ECONOMIA,BANCA"/>
<cat scheme="IPTC" code="04000000"/>
<context>
<previous>
<w frm="Los" lem="el" pos="DA0MP0"/>
<w frm="tipos" lem="tipo" pos="NCMP000"/>
<w frm="de" lem="de" pos="SPS00"/>
<w frm="interés" lem="interés" pos="NCMS000"/>
<w frm="subieron" lem="subir" pos="VMIS3P0"/>
<w frm="en" lem="en" pos="SPS00"/>
<w frm="marzo" lem="marzo" pos="W"/>
<w frm="." lem="." pos="Fp"/>
</previous>
<target>
<w frm="Ingresó" lem="ingresar" pos="VMIS3S0"/>
<w frm="el" lem="el" pos="DA0MS0"/>
<w frm="cheque" lem="cheque" pos="NCMS000"/>
<w frm="en" lem="en" pos="SPS00"/>
<w frm="la" lem="el" pos="DA0FS0"/>
<w frm="cuenta" lem="cuenta" pos="NCFS000"/>
<w frm="del" lem="del" pos="SPCMS"/>
<w frm="banco" lem="banco" pos="NCMS000" head="yes"/>
<w frm="." lem="." pos="Fp"/>
</target>
<following>
</following>
</context>
</instance>
<instance id="banco.n.4" docsrc="fixture">
<cat scheme="ANPA" code="SOC:SOCIEDAD,URBANISMO"/>
<cat scheme="IPTC" code="14000000"/>
<context>
<previous>
</previous>
<target>
<w frm="Nos" lem="yo" pos="P010P000"/>
<w frm="sentamos" lem="sentar" pos="VMIP1P0"/>
<w frm="en" lem="en" pos="SPS00"/>
<w frm="el" lem="el" pos="DA0MS0"/>
<w frm="banco" lem="banco" pos="NCMS000" head="yes"/>
<w frm="del" lem="del" pos="SPCMS"/>
<w frm="jardín" lem="jardín" pos="NCMS000"/>
<w frm="." lem="." pos="Fp"/>
</target>
<following>
</following>
</context>
</instance>
<instance id="banco.n.5" docsrc="fixture">
<cat scheme="ANPA" code="ECO:ECONOMIA,BANCA"/>
<cat scheme="IPTC" code="04000000"/>
<context>
<previous>
<w frm="La" lem="el" pos="DA0FS0"/>
<w frm="sucursal" lem="sucursal" pos="NCFS000"/>
<w frm="abrió" lem="abrir" pos="VMIS3S0"/>
<w frm="con" lem="con" pos="SPS00"/>
<w frm="retraso" lem="retraso" pos="NCMS000"/>
<w frm="." lem="." pos="Fp"/>
</previous>
<target>
<w frm="El" lem="el" pos="DA0MS0"/>
<w frm="banco" lem="banco" pos="NCMS000" head="yes"/>
<w frm="cobra" lem="cobrar" pos="VMIP3S0"/>
<w frm="intereses" lem="interés" pos="NCMP000"/>
<w frm="por" lem="por" pos="SPS00"/>
<w frm="la" lem="el" pos="DA0FS0"/>
<w frm="hipoteca" lem="hipoteca" pos="NCFS000"/>
<w frm="." lem="." pos="Fp"/>
</target>
<following>
</following>
</context>
</instance>
<instance id="banco.n.6" docsrc="fixture">
<cat scheme="ANPA" code="ECO:ECONOMIA,BANCA"/>
<cat scheme="IPTC" code="04000000"/>
<context>
<previous>
<w frm="La" lem="el" pos="DA0FS0"/>
<w frm="empresa" lem="empresa" pos="NCFS000"/>
<w frm="cerró" lem="cerrar" pos="VMIS3S0"/>
<w frm="el" lem="el" pos="DA0MS0"/>
<w frm="año" lem="año" pos="NCMS000"/>
<w frm="con" lem="con" pos="SPS00"/>
<w frm="deudas" lem="deuda" pos="NCFP000"/>
<w frm="." lem="." pos="Fp"/>
</previous>
<target>
<w frm="Los" lem="el" pos="DA0MP0"/>
<w frm="bancos" lem="banco" pos="NCMP000" head="yes"/>
<w frm="ganaron" lem="ganar" pos="VMIS3P0"/>
<w frm="más" lem="más" pos="RG"/>
<w frm="dinero" lem="dinero" pos="NCMS000"/>
<w frm="con" lem="con" pos="SPS00"/>
<w frm="el" lem="el" pos="DA0MS0"/>
<w frm="crédito" lem="crédito" pos="NCMS000"/>
<w frm="." lem="." pos="Fp"/>
</target>
<following>
<w frm="Los" lem="el" pos="DA0MP0"/>
<w frm="clientes" lem="cliente" pos="NCCP000"/>
<w frm="esperan" lem="esperar" pos="VMIP3P0"/>
<w frm="una" lem="uno" pos="DI0FS0"/>
<w frm="respuesta" lem="respuesta" pos="NCFS000"/>
<w frm="." lem="." pos="Fp"/>
</following>
</context>
</instance>
</lexelt>
<lexelt item="montar.v">
<instance id="montar.v.1" docsrc="fixture">
<cat scheme="ANPA" code="DEP:DEPORTES,HIPICA"/>
<cat scheme="IPTC" code="15000000"/>
<context>
<previous>
</previous>
<target>
<w frm="Nunca" lem="nunca" pos="RG"/>
<w frm="he" lem="haber" pos="VAIP1S0"/>
<w frm="montado" lem="montar" pos="VMP00SM" head="yes"/>
<w frm="a" lem="a" pos="SPS00"/>
<w frm="caballo" lem="caballo" pos="NCMS000"/>
<w frm="." lem="." pos="Fp"/>
</target>
<following>
</following>
</context>
</instance>
<instance id="montar.v.2" docsrc="fixture">
<cat scheme="ANPA" code="DEP:DEPORTES,HIPICA"/>
<cat scheme="IPTC" code="15000000"/>
<context>
<previous>
<w frm="La" lem="el" pos="DA0FS0"/>
<w frm="carrera" lem="carrera" pos="NCFS000"/>
<w frm="empezaba" lem="empezar" pos="VMII3S0"/>
<w frm="a" lem="a" pos="SPS00"/>
<w frm="mediodía" lem="mediodía" pos="NCMS000"/>
<w frm="." lem="." pos="Fp"/>
</previous>
<target>
<w frm="La" lem="el" pos="DA0FS0"/>
<w frm="amazona" lem="amazona" pos="NCFS000"/>
<w frm="montará" lem="montar" pos="VMIF3S0" head="yes"/>
<w frm="una" lem="uno" pos="DI0FS0"/>
<w frm="yegua" lem="yegua" pos="NCFS000"/>
<w frm="joven" lem="joven" pos="AQ0CS0"/>
<w frm="." lem="." pos="Fp"/>
</target>
<following>
</following>
</context>
</instance>
<instance id="montar.v.3" docsrc="fixture">
<cat scheme="ANPA" code="DEP:DEPORTES,HIPICA"/>
<cat scheme="IPTC" code="15000000"/>
<context>
<previous>
<w frm="El" lem="el" pos="DA0MS0"/>
<w frm="campo" lem="campo" pos="NCMS000"/>
<w frm="amaneció" lem="amanecer" pos="VMIS3S0"/>
<w frm="cubierto" lem="cubierto" pos="AQ0MSP"/>
<w frm="de" lem="de" pos="SPS00"/>
<w frm="niebla" lem="niebla" pos="NCFS000"/>
<w frm="." lem="." pos="Fp"/>
</previous>
<target>
<w frm="Le" lem="él" pos="PP3CSD00"/>
<w frm="gusta" lem="gustar" pos="VMIP3S0"/>
<w frm="montar" lem="montar" pos="VMN0000" head="yes"/>
<w frm="a" lem="a" pos="SPS00"/>
<w frm="caballo" lem="caballo" pos="NCMS000"/>
<w frm="al" lem="al" pos="SPCMS"/>
<w frm="amanecer" lem="amanecer" pos="VMN0000"/>
<w frm="." lem="." pos="Fp"/>
</target>
<following>
<w frm="Volvieron" lem="volver" pos="VMIS3P0"/>
<w frm="al" lem="al" pos="SPCMS"/>
<w frm="establo" lem="establo" pos="NCMS000"/>
<w frm="de" lem="de" pos="SPS00"/>
<w frm="noche" lem="noche" pos="NCFS000"/>
<w frm="." lem="." pos="Fp"/>
</following>
</context>
</instance>
<instance id="montar.v.4" docsrc="fixture">
<cat scheme="ANPA" code="IND:INDUSTRIA,TALLERES"/>
<cat scheme="IPTC" code="04011000"/>
<context>
<previous>
<w frm="El" lem="el" pos="DA0MS0"/>
<w frm="taller" lem="taller" pos="NCCS000"/>
<w frm="trabaja" lem="trabajar" pos="VMIP3S0"/>
<w frm="a" lem="a" pos="SPS00"/>
<w frm="dos" lem="dos" pos="DN0CP0"/>
<w frm="turnos" lem="turno" pos="NCMP000"/>
<w frm="." lem="." pos="Fp"/>
</previous>
<target>
<w frm="Sin" lem="sin" pos="SPS00"/>
<w frm="herramientas" lem="herramienta" pos="NCFP000"/>
<w frm="no" lem="no" pos="RN"/>
<w frm="se" lem="él" pos="P0000000"/>
<w frm="puede" lem="poder" pos="VMIP3S0"/>
<w frm="montar" lem="montar" pos="VMN0000" head="yes"/>
<w frm="el" lem="el" pos="DA0MS0"/>
<w frm="mueble" lem="mueble" pos="NCMS000"/>
<w frm="." lem="." pos="Fp"/>
</target>
<following>
<w frm="Sobraron" lem="sobrar" pos="VMIS3P0"/>
<w frm="dos" lem="dos" pos="DN0CP0"/>
<w frm="tornillos" lem="tornillo" pos="NCMP000"/>
<w frm="." lem="." pos="Fp"/>
</following>
</context>
</instance>
<instance id="montar.v.5" docsrc="fixture">
<cat scheme="ANPA" code="IND:INDUSTRIA,TALLERES"/>
<cat scheme="IPTC" code="04011000"/>
<context>
<previous>
<w frm="Las" lem="el" pos="DA0FP0"/>
<w frm="piezas" lem="pieza" pos="NCFP000"/>
<w frm="llegaron" lem="llegar" pos="VMIS3P0"/>
<w frm="en" lem="en" pos="SPS00"/>
<w frm="tres" lem="tres" pos="DN0CP0"/>
<w frm="cajas" lem="caja" pos="NCFP000"/>
<w frm="." lem="." pos="Fp"/>
</previous>
<target>
<w frm="Un" lem="uno" pos="DI0MS0"/>
<w frm="robot" lem="robot" pos="NCCS000"/>
<w frm="monta" lem="montar" pos="VMIP3S0" head="yes"/>
<w frm="las" lem="el" pos="DA0FP0"/>
<w frm="piezas" lem="pieza" pos="NCFP000"/>
<w frm="del" lem="del" pos="SPCMS"/>
<w frm="motor" lem="motor" pos="NCMS000"/>
<w frm="." lem="." pos="Fp"/>
</target>
<following>
<w frm="Sobraron" lem="sobrar" pos="VMIS3P0"/>
<w frm="dos" lem="dos" pos="DN0CP0"/>
<w frm="tornillos" lem="tornillo" pos="NCMP000"/>
<w frm="." lem="." pos="Fp"/>
</following>
</context>
</instance>
<instance id="montar.v.6" docsrc="fixture">
<cat scheme="ANPA" code="IND:INDUSTRIA,TALLERES"/>
<cat scheme="IPTC" code="04011000"/>
<context>
<previous>
<w frm="Faltaban" lem="faltar" pos="VMII3P0"/>
<w frm="las" lem="el" pos="DA0FP0"/>
<w frm="instrucciones" lem="instrucción" pos="NCFP000"/>
<w frm="." lem="." pos="Fp"/>
</previous>
<target>
<w frm="Los" lem="el" pos="DA0MP0"/>
<w frm="operarios" lem="operario" pos="NCMP000"/>
<w frm="montaban" lem="montar" pos="VMII3P0" head="yes"/>
<w frm="la" lem="el" pos="DA0FS0"/>
<w frm="grúa" lem="grúa" pos="NCFS000"/>
<w frm="por" lem="por" pos="SPS00"/>
<w frm="piezas" lem="pieza" pos="NCFP000"/>
<w frm="." lem="." pos="Fp"/>
</target>
<following>
<w frm="El" lem="el" pos="DA0MS0"/>
<w frm="trabajo" lem="trabajo" pos="NCMS000"/>
<w frm="duró" lem="durar" pos="VMIS3S0"/>
<w frm="toda" lem="todo" pos="DI0FS0"/>
<w frm="la" lem="el" pos="DA0FS0"/>
<w frm="tarde" lem="tarde" pos="NCFS000"/>
<w frm="." lem="." pos="Fp"/>
</following>
</context>
</instance>
</lexelt>
</corpus>
