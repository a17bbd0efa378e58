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
<w frm="Los" lem="el" pos="DA0MP0"/>
<w frm="bancos" lem="banco" pos="NCMP000" head="yes"/>
<w frm="de" lem="de" pos="SPS00"/>
<w frm="madera" lem="madera" pos="NCFS000"/>
<w frm="crujían" lem="crujir" pos="VMII3P0"/>
<w frm="al" lem="al" pos="SPCMS"/>
<w frm="sentarse" lem="sentar" pos="VMN0000"/>
<w frm="." lem="." pos="Fp"/>
</target>
<following>
<w frm="La" lem="el" pos="DA0FS0"/>
<w frm="sombra" lem="sombra" pos="NCFS000"/>
<w frm="de" lem="de" pos="SPS00"/>
<w frm="los" lem="el" pos="DA0MP0"/>
<w frm="árboles" lem="árbol" pos="NCMP000"/>
<w frm="llegaba" lem="llegar" pos="VMII3S0"/>
<w frm="hasta" lem="hasta" pos="SPS00"/>
<w frm="allí" lem="allí" pos="RG"/>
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
<w frm="Durmió" lem="dormir" pos="VMIS3S0"/>
<w frm="la" lem="el" pos="DA0FS0"/>
<w frm="siesta" lem="siesta" pos="NCFS000"/>
<w frm="tumbado" lem="tumbado" pos="AQ0MSP"/>
<w frm="en" lem="en" pos="SPS00"/>
<w frm="un" lem="uno" pos="DI0MS0"/>
<w frm="banco" lem="banco" pos="NCMS000" head="yes"/>
<w frm="de" lem="de" pos="SPS00"/>
<w frm="la" lem="el" pos="DA0FS0"/>
<w frm="plaza" lem="plaza" pos="NCFS000"/>
<w frm="." lem="." pos="Fp"/>
</target>
<following>
<w frm="La" lem="el" pos="DA0FS0"/>
<w frm="sombra" lem="sombra" pos="NCFS000"/>
<w frm="de" lem="de" pos="SPS00"/>
<w frm="los" lem="el" pos="DA0MP0"/>
<w frm="árboles" lem="árbol" pos="NCMP000"/>
<w frm="llegaba" lem="llegar" pos="VMII3S0"/>
<w frm="hasta" lem="hasta" pos="SPS00"/>
<w frm="allí" lem="allí" pos="RG"/>
<w frm="." lem="." pos="Fp"/>
</following>
</context>
</instance>
<instance id="banco.n.3" docsrc="fixture">
<cat scheme="ANPA" code="SOC:SOCIEDAD,URBANISMO"/>
<cat scheme="IPTC" code="14000000"/>
<context>
<previous>
<w frm="Habían" lem="haber" pos="VAII3P0"/>
<w frm="caminado" lem="caminar" pos="VMP00SM"/>
<w frm="toda" lem="todo" pos="DI0FS0"/>
<w frm="la" lem="el" pos="DA0FS0"/>
<w frm="mañana" lem="mañana" pos="NCFS000"/>
<w frm="." lem="." pos="Fp"/>
</previous>
<target>
<w frm="Hay" lem="haber" pos="VAIP3S0"/>
<w frm="un" lem="uno" pos="DI0MS0"/>
<w frm="banco" lem="banco" pos="NCMS000" head="yes"/>
<w frm="de" lem="de" pos="SPS00"/>
<w frm="piedra" lem="piedra" pos="NCFS000"/>
<w frm="junto" lem="junto" pos="AQ0MS0"/>
<w frm="a" lem="a" pos="SPS00"/>
<w frm="la" lem="el" pos="DA0FS0"/>
<w frm="fuente" lem="fuente" pos="NCFS000"/>
<w frm="del" lem="del" pos="SPCMS"/>
<w frm="parque" lem="parque" pos="NCMS000"/>
<w frm="." lem="." pos="Fp"/>
</target>
<following>
</following>
</context>
</instance>
<instance id="banco.n.4" docsrc="fixture">
<cat scheme="ANPA" code="ECO:ECONOMIA,BANCA"/>
<cat scheme="IPTC" code="04000000"/>
<context>
<previous>
</previous>
<target>
<w frm="Negocia" lem="negociar" pos="VMIP3S0"/>
<w frm="con" lem="con" pos="SPS00"/>
<w frm="el" lem="el" pos="DA0MS0"/>
<w frm="banco" lem="banco" pos="NCMS000" head="yes"/>
<w frm="un" lem="uno" pos="DI0MS0"/>
<w frm="préstamo" lem="préstamo" pos="NCMS000"/>
<w frm="más" lem="más" pos="RG"/>
<w frm="barato" lem="barato" pos="AQ0MS0"/>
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
<instance id="banco.n.5" docsrc="fixture">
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
<w frm="Ningún" lem="ninguno" pos="DI0MS0"/>
<w frm="banco" lem="banco" pos="NCMS000" head="yes"/>
<w frm="quiso" lem="querer" pos="VMIS3S0"/>
<w frm="comprar" lem="comprar" pos="VMN0000"/>
<w frm="aquella" lem="aquel" pos="DD0FS0"/>
<w frm="deuda" lem="deuda" pos="NCFS000"/>
<w frm="." lem="." pos="Fp"/>
</target>
<following>
<w frm="El" lem="el" pos="DA0MS0"/>
<w frm="director" lem="director" pos="NCMS000"/>
<w frm="no" lem="no" pos="RN"/>
<w frm="quiso" lem="querer" pos="VMIS3S0"/>
<w frm="dar" lem="dar" pos="VMN0000"/>
<w frm="cifras" lem="cifra" pos="NCFP000"/>
<w frm="." lem="." pos="Fp"/>
</following>
</context>
</instance>
<instance id="banco.n.6" docsrc="fixture">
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
<w frm="cerró" lem="cerrar" pos="VMIS3S0"/>
<w frm="tres" lem="tres" pos="DN0CP0"/>
<w frm="oficinas" lem="oficina" pos="NCFP000"/>
<w frm="y" lem="y" pos="CC"/>
<w frm="subió" lem="subir" pos="VMIS3S0"/>
<w frm="las" lem="el" pos="DA0FP0"/>
<w frm="comisiones" lem="comisión" pos="NCFP000"/>
<w frm="." lem="." pos="Fp"/>
</target>
<following>
<w frm="El" lem="el" pos="DA0MS0"/>
<w frm="director" lem="director" pos="NCMS000"/>
<w frm="no" lem="no" pos="RN"/>
<w frm="quiso" lem="querer" pos="VMIS3S0"/>
<w frm="dar" lem="dar" pos="VMN0000"/>
<w frm="cifras" lem="cifra" pos="NCFP000"/>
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
<w frm="La" lem="el" pos="DA0FS0"/>
<w frm="cuadra" lem="cuadra" pos="NCFS000"/>
<w frm="olía" lem="oler" pos="VMII3S0"/>
<w frm="a" lem="a" pos="SPS00"/>
<w frm="heno" lem="heno" pos="NCMS000"/>
<w frm="." lem="." pos="Fp"/>
</previous>
<target>
<w frm="El" lem="el" pos="DA0MS0"/>
<w frm="vaquero" lem="vaquero" pos="NCMS000"/>
<w frm="montaba" lem="montar" pos="VMII3S0" head="yes"/>
<w frm="un" lem="uno" pos="DI0MS0"/>
<w frm="potro" lem="potro" pos="NCMS000"/>
<w frm="negro" lem="negro" pos="AQ0MS0"/>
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
<instance id="montar.v.2" docsrc="fixture">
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
<w frm="El" lem="el" pos="DA0MS0"/>
<w frm="relojero" lem="relojero" pos="NCMS000"/>
<w frm="montó" lem="montar" pos="VMIS3S0" head="yes"/>
<w frm="las" lem="el" pos="DA0FP0"/>
<w frm="piezas" lem="pieza" pos="NCFP000"/>
<w frm="del" lem="del" pos="SPCMS"/>
<w frm="mecanismo" lem="mecanismo" pos="NCMS000"/>
<w frm="." lem="." pos="Fp"/>
</target>
<following>
</following>
</context>
</instance>
<instance id="montar.v.3" docsrc="fixture">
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
<w frm="Van" lem="ir" pos="VMIP3P0"/>
<w frm="a" lem="a" pos="SPS00"/>
<w frm="montar" lem="montar" pos="VMN0000" head="yes"/>
<w frm="la" lem="el" pos="DA0FS0"/>
<w frm="máquina" lem="máquina" pos="NCFS000"/>
<w frm="en" lem="en" pos="SPS00"/>
<w frm="la" lem="el" pos="DA0FS0"/>
<w frm="fábrica" lem="fábrica" pos="NCFS000"/>
<w frm="." lem="." pos="Fp"/>
</target>
<following>
</following>
</context>
</instance>
<instance id="montar.v.4" docsrc="fixture">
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
<w frm="Hoy" lem="hoy" pos="RG"/>
<w frm="monto" lem="montar" pos="RG" head="yes"/>
<w frm="la" lem="el" pos="DA0FS0"/>
<w frm="yegua" lem="yegua" pos="NCFS000"/>
<w frm="de" lem="de" pos="SPS00"/>
<w frm="mi" lem="mi" pos="DP1CSS"/>
<w frm="padre" lem="padre" pos="NCMS000"/>
<w frm="." lem="." pos="Fp"/>
</target>
<following>
<w frm="El" lem="el" pos="DA0MS0"/>
<w frm="camino" lem="camino" pos="NCMS000"/>
<w frm="era" lem="ser" pos="VSII3S0"/>
<w frm="largo" lem="largo" pos="AQ0MS0"/>
<w frm="." lem="." pos="Fp"/>
</following>
</context>
</instance>
<instance id="montar.v.5" docsrc="fixture">
<cat scheme="ANPA" code="DEP:DEPORTES,HIPICA"/>
<cat scheme="IPTC" code="15000000"/>
<context>
<previous>
</previous>
<target>
<w frm="Montaron" lem="montar" pos="VMIS3P0" head="yes"/>
<w frm="en" lem="en" pos="SPS00"/>
<w frm="sus" lem="su" pos="DP3CP0"/>
<w frm="caballos" lem="caballo" pos="NCMP000"/>
<w frm="y" lem="y" pos="CC"/>
<w frm="cruzaron" lem="cruzar" pos="VMIS3P0"/>
<w frm="el" lem="el" pos="DA0MS0"/>
<w frm="valle" lem="valle" pos="NCMS000"/>
<w frm="." lem="." pos="Fp"/>
</target>
<following>
<w frm="El" lem="el" pos="DA0MS0"/>
<w frm="camino" lem="camino" pos="NCMS000"/>
<w frm="era" lem="ser" pos="VSII3S0"/>
<w frm="largo" lem="largo" pos="AQ0MS0"/>
<w frm="." lem="." pos="Fp"/>
</following>
</context>
</instance>
<instance id="montar.v.6" docsrc="fixture">
<cat scheme="ANPA" code="IND:INDUSTRIA,TALLERES"/>
<cat scheme="IPTC" code="04011000"/>
<context>
<previous>
</previous>
<target>
<w frm="Ayer" lem="ayer" pos="RG"/>
<w frm="monté" lem="montar" pos="VMIS1S0" head="yes"/>
<w frm="un" lem="uno" pos="DI0MS0"/>
<w frm="armario" lem="armario" pos="NCMS000"/>
<w frm="y" lem="y" pos="CC"/>
<w frm="una" lem="uno" pos="DI0FS0"/>
<w frm="estantería" lem="estantería" pos="NCFS000"/>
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
