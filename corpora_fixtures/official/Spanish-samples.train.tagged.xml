<?xml version="1.0" encoding="ISO-8859-1"?>
<corpus lang="Spanish">
<lexelt item="banco.n">
<instance id="banco.n.1" docsrc="fixture">
<cat scheme="ANPA" code="ECO:ECONOMIA,BANCA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="banco.n.1" senseid="banco.1"/>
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
<w frm="Abrió" lem="abrir" pos="VMIS3S0"/>
<w frm="una" lem="uno" pos="DI0FS0"/>
<w frm="cuenta" lem="cuenta" pos="NCFS000"/>
<w frm="en" lem="en" pos="SPS00"/>
<w frm="el" lem="el" pos="DA0MS0"/>
<w frm="banco" lem="banco" pos="NCMS000" head="yes"/>
<w frm="para" lem="para" pos="SPS00"/>
<w frm="cobrar" lem="cobrar" pos="VMN0000"/>
<w frm="la" lem="el" pos="DA0FS0"/>
<w frm="pensión" lem="pensión" pos="NCFS000"/>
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
<instance id="banco.n.2" docsrc="fixture">
<cat scheme="ANPA" code="ECO:ECONOMIA,BANCA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="banco.n.2" senseid="banco.1"/>
<context>
<previous>
</previous>
<target>
<w frm="El" lem="el" pos="DA0MS0"/>
<w frm="banco" lem="banco" pos="NCMS000" head="yes"/>
<w frm="central" lem="central" pos="AQ0CS0"/>
<w frm="bajó" lem="bajar" pos="VMIS3S0"/>
<w frm="el" lem="el" pos="DA0MS0"/>
<w frm="precio" lem="precio" pos="NCMS000"/>
<w frm="del" lem="del" pos="SPCMS"/>
<w frm="dinero" lem="dinero" pos="NCMS000"/>
<w frm="." lem="." pos="Fp"/>
</target>
<following>
<w frm="La" lem="el" pos="DA0FS0"/>
<w frm="deuda" lem="deuda" pos="NCFS000"/>
<w frm="vence" lem="vencer" pos="VMIP3S0"/>
<w frm="en" lem="en" pos="SPS00"/>
<w frm="junio" lem="junio" pos="W"/>
<w frm="." lem="." pos="Fp"/>
</following>
</context>
</instance>
<instance id="banco.n.3" docsrc="fixture">
<cat scheme="ANPA" code="ECO:ECONOMIA,BANCA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="banco.n.3" senseid="banco.1"/>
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
<w frm="El" lem="el" pos="DA0MS0"/>
<w frm="cajero" lem="cajero" pos="NCMS000"/>
<w frm="del" lem="del" pos="SPCMS"/>
<w frm="banco" lem="banco" pos="NCMS000" head="yes"/>
<w frm="contó" lem="contar" pos="VMIS3S0"/>
<w frm="el" lem="el" pos="DA0MS0"/>
<w frm="dinero" lem="dinero" pos="NCMS000"/>
<w frm="dos" lem="dos" pos="DN0CP0"/>
<w frm="veces" lem="vez" pos="NCFP000"/>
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
<instance id="banco.n.4" docsrc="fixture">
<cat scheme="ANPA" code="ECO:ECONOMIA,BANCA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="banco.n.4" senseid="banco.1"/>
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
<w frm="Dos" lem="dos" pos="DN0CP0"/>
<w frm="bancos" lem="banco" pos="NCMP000" head="yes"/>
<w frm="anunciaron" lem="anunciar" pos="VMIS3P0"/>
<w frm="ayer" lem="ayer" pos="RG"/>
<w frm="su" lem="su" pos="DP3CS0"/>
<w frm="fusión" lem="fusión" pos="NCFS000"/>
<w frm="en" lem="en" pos="SPS00"/>
<w frm="la" lem="el" pos="DA0FS0"/>
<w frm="bolsa" lem="bolsa" pos="NCFS000"/>
<w frm="." lem="." pos="Fp"/>
</target>
<following>
</following>
</context>
</instance>
<instance id="banco.n.5" docsrc="fixture">
<cat scheme="ANPA" code="SOC:SOCIEDAD,URBANISMO"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="banco.n.5" senseid="banco.2"/>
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
<w frm="Pintaron" lem="pintar" pos="VMIS3P0"/>
<w frm="de" lem="de" pos="SPS00"/>
<w frm="verde" lem="verde" pos="AQ0CS0"/>
<w frm="los" lem="el" pos="DA0MP0"/>
<w frm="bancos" lem="banco" pos="NCMP000" head="yes"/>
<w frm="del" lem="del" pos="SPCMS"/>
<w frm="jardín" lem="jardín" pos="NCMS000"/>
<w frm="." lem="." pos="Fp"/>
</target>
<following>
</following>
</context>
</instance>
<instance id="banco.n.6" docsrc="fixture">
<cat scheme="ANPA" code="SOC:SOCIEDAD,URBANISMO"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="banco.n.6" senseid="banco.2"/>
<context>
<previous>
<w frm="La" lem="el" pos="DA0FS0"/>
<w frm="tarde" lem="tarde" pos="NCFS000"/>
<w frm="era" lem="ser" pos="VSII3S0"/>
<w frm="templada" lem="templado" pos="AQ0FSP"/>
<w frm="." lem="." pos="Fp"/>
</previous>
<target>
<w frm="Dejó" lem="dejar" pos="VMIS3S0"/>
<w frm="el" lem="el" pos="DA0MS0"/>
<w frm="sombrero" lem="sombrero" pos="NCMS000"/>
<w frm="sobre" lem="sobre" pos="SPS00"/>
<w frm="el" lem="el" pos="DA0MS0"/>
<w frm="banco" lem="banco" pos="NCMS000" head="yes"/>
<w frm="y" lem="y" pos="CC"/>
<w frm="se" lem="él" pos="P0300000"/>
<w frm="sentó" lem="sentar" pos="VMIS3S0"/>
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
<instance id="banco.n.7" docsrc="fixture">
<cat scheme="ANPA" code="ECO:ECONOMIA,BANCA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="banco.n.7" senseid="banco.1"/>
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
<w frm="cobran" lem="cobrar" pos="VMIP3P0"/>
<w frm="una" lem="uno" pos="DI0FS0"/>
<w frm="comisión" lem="comisión" pos="NCFS000"/>
<w frm="por" lem="por" pos="SPS00"/>
<w frm="cada" lem="cada" pos="DI0CS0"/>
<w frm="cuenta" lem="cuenta" pos="NCFS000"/>
<w frm="." lem="." pos="Fp"/>
</target>
<following>
<w frm="La" lem="el" pos="DA0FS0"/>
<w frm="deuda" lem="deuda" pos="NCFS000"/>
<w frm="vence" lem="vencer" pos="VMIP3S0"/>
<w frm="en" lem="en" pos="SPS00"/>
<w frm="junio" lem="junio" pos="W"/>
<w frm="." lem="." pos="Fp"/>
</following>
</context>
</instance>
<instance id="banco.n.8" docsrc="fixture">
<cat scheme="ANPA" code="SOC:SOCIEDAD,URBANISMO"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="banco.n.8" senseid="banco.2"/>
<context>
<previous>
<w frm="La" lem="el" pos="DA0FS0"/>
<w frm="tarde" lem="tarde" pos="NCFS000"/>
<w frm="era" lem="ser" pos="VSII3S0"/>
<w frm="templada" lem="templado" pos="AQ0FSP"/>
<w frm="." lem="." pos="Fp"/>
</previous>
<target>
<w frm="Se" lem="él" pos="P0300000"/>
<w frm="sentó" lem="sentar" pos="VMIS3S0"/>
<w frm="en" lem="en" pos="SPS00"/>
<w frm="un" lem="uno" pos="DI0MS0"/>
<w frm="banco" lem="banco" pos="NCMS000" head="yes"/>
<w frm="del" lem="del" pos="SPCMS"/>
<w frm="parque" lem="parque" pos="NCMS000"/>
<w frm="a" lem="a" pos="SPS00"/>
<w frm="leer" lem="leer" pos="VMN0000"/>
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
<instance id="banco.n.9" docsrc="fixture">
<cat scheme="ANPA" code="ECO:ECONOMIA,BANCA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="banco.n.9" senseid="banco.1"/>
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
<w frm="concedió" lem="conceder" pos="VMIS3S0"/>
<w frm="un" lem="uno" pos="DI0MS0"/>
<w frm="préstamo" lem="préstamo" pos="NCMS000"/>
<w frm="a" lem="a" pos="SPS00"/>
<w frm="la" lem="el" pos="DA0FS0"/>
<w frm="cooperativa" lem="cooperativa" pos="NCFS000"/>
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
<instance id="banco.n.10" docsrc="fixture">
<cat scheme="ANPA" code="ECO:ECONOMIA,BANCA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="banco.n.10" senseid="banco.1"/>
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
<w frm="Guarda" lem="guarda" pos="NP00000"/>
<w frm="sus" lem="su" pos="DP3CP0"/>
<w frm="ahorros" lem="ahorro" pos="NCMP000"/>
<w frm="en" lem="en" pos="SPS00"/>
<w frm="un" lem="uno" pos="DI0MS0"/>
<w frm="banco" lem="banco" pos="NCMS000" head="yes"/>
<w frm="del" lem="del" pos="SPCMS"/>
<w frm="barrio" lem="barrio" pos="NCMS000"/>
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
<instance id="banco.n.11" docsrc="fixture">
<cat scheme="ANPA" code="SOC:SOCIEDAD,URBANISMO"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="banco.n.11" senseid="banco.2"/>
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
<w frm="la" lem="el" pos="DA0FS0"/>
<w frm="plaza" lem="plaza" pos="NCFS000"/>
<w frm="son" lem="ser" pos="VSIP3P0"/>
<w frm="de" lem="de" pos="SPS00"/>
<w frm="madera" lem="madera" pos="NCFS000"/>
<w frm="y" lem="y" pos="CC"/>
<w frm="hierro" lem="hierro" pos="NCMS000"/>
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
<instance id="banco.n.12" docsrc="fixture">
<cat scheme="ANPA" code="ECO:ECONOMIA,BANCA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="banco.n.12" senseid="banco.1"/>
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
<w frm="clientes" lem="cliente" pos="NCCP000"/>
<w frm="retiraron" lem="retirar" pos="VMIS3P0"/>
<w frm="su" lem="su" pos="DP3CS0"/>
<w frm="dinero" lem="dinero" pos="NCMS000"/>
<w frm="del" lem="del" pos="SPCMS"/>
<w frm="banco" lem="banco" pos="NCMS000" head="yes"/>
<w frm="." lem="." pos="Fp"/>
</target>
<following>
<w frm="La" lem="el" pos="DA0FS0"/>
<w frm="deuda" lem="deuda" pos="NCFS000"/>
<w frm="vence" lem="vencer" pos="VMIP3S0"/>
<w frm="en" lem="en" pos="SPS00"/>
<w frm="junio" lem="junio" pos="W"/>
<w frm="." lem="." pos="Fp"/>
</following>
</context>
</instance>
<instance id="banco.n.13" docsrc="fixture">
<cat scheme="ANPA" code="SOC:SOCIEDAD,URBANISMO"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="banco.n.13" senseid="banco.2"/>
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
<w frm="El" lem="el" pos="DA0MS0"/>
<w frm="respaldo" lem="respaldo" pos="NCMS000"/>
<w frm="del" lem="del" pos="SPCMS"/>
<w frm="banco" lem="banco" pos="NCMS000" head="yes"/>
<w frm="estaba" lem="estar" pos="VMII3S0"/>
<w frm="roto" lem="roto" pos="AQ0MSP"/>
<w frm="," lem="," pos="Fc"/>
<w frm="como" lem="como" pos="CS"/>
<w frm="la" lem="el" pos="DA0FS0"/>
<w frm="silla" lem="silla" pos="NCFS000"/>
<w frm="." lem="." pos="Fp"/>
</target>
<following>
<w frm="Nadie" lem="nadie" pos="PI0CS000"/>
<w frm="tenía" lem="tener" pos="VMII3S0"/>
<w frm="prisa" lem="prisa" pos="NCFS000"/>
<w frm="." lem="." pos="Fp"/>
</following>
</context>
</instance>
<instance id="banco.n.14" docsrc="fixture">
<cat scheme="ANPA" code="ECO:ECONOMIA,BANCA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="banco.n.14" senseid="banco.1"/>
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
<w frm="El" lem="el" pos="DA0MS0"/>
<w frm="banco" lem="banco" pos="NCMS000" head="yes"/>
<w frm="negó" lem="negar" pos="VMIS3S0"/>
<w frm="el" lem="el" pos="DA0MS0"/>
<w frm="crédito" lem="crédito" pos="NCMS000"/>
<w frm="a" lem="a" pos="SPS00"/>
<w frm="la" lem="el" pos="DA0FS0"/>
<w frm="compañía" lem="compañía" pos="NCFS000"/>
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
<instance id="banco.n.15" docsrc="fixture">
<cat scheme="ANPA" code="SOC:SOCIEDAD,URBANISMO"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="banco.n.15" senseid="banco.2"/>
<context>
<previous>
</previous>
<target>
<w frm="El" lem="el" pos="DA0MS0"/>
<w frm="abuelo" lem="abuelo" pos="NCMS000"/>
<w frm="descansa" lem="descansar" pos="VMIP3S0"/>
<w frm="en" lem="en" pos="SPS00"/>
<w frm="el" lem="el" pos="DA0MS0"/>
<w frm="banco" lem="banco" pos="NCMS000" head="yes"/>
<w frm="de" lem="de" pos="SPS00"/>
<w frm="piedra" lem="piedra" pos="NCFS000"/>
<w frm="." lem="." pos="Fp"/>
</target>
<following>
</following>
</context>
</instance>
<instance id="banco.n.16" docsrc="fixture">
<cat scheme="ANPA" code="ECO:ECONOMIA,BANCA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="banco.n.16" senseid="banco.1"/>
<context>
<previous>
</previous>
<target>
<w frm="Un" lem="uno" pos="DI0MS0"/>
<w frm="banco" lem="banco" pos="NCMS000" head="yes"/>
<w frm="extranjero" lem="extranjero" pos="AQ0MS0"/>
<w frm="financiará" lem="financiar" pos="VMIF3S0"/>
<w frm="el" lem="el" pos="DA0MS0"/>
<w frm="préstamo" lem="préstamo" pos="NCMS000"/>
<w frm="." lem="." pos="Fp"/>
</target>
<following>
<w frm="La" lem="el" pos="DA0FS0"/>
<w frm="deuda" lem="deuda" pos="NCFS000"/>
<w frm="vence" lem="vencer" pos="VMIP3S0"/>
<w frm="en" lem="en" pos="SPS00"/>
<w frm="junio" lem="junio" pos="W"/>
<w frm="." lem="." pos="Fp"/>
</following>
</context>
</instance>
<instance id="banco.n.17" docsrc="fixture">
<cat scheme="ANPA" code="ECO:ECONOMIA,BANCA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="banco.n.17" senseid="banco.1"/>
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
<w frm="Pidió" lem="pedir" pos="VMIS3S0"/>
<w frm="al" lem="al" pos="SPCMS"/>
<w frm="banco" lem="banco" pos="NCMS000" head="yes"/>
<w frm="una" lem="uno" pos="DI0FS0"/>
<w frm="hipoteca" lem="hipoteca" pos="NCFS000"/>
<w frm="para" lem="para" pos="SPS00"/>
<w frm="comprar" lem="comprar" pos="VMN0000"/>
<w frm="la" lem="el" pos="DA0FS0"/>
<w frm="casa" lem="casa" pos="NCFS000"/>
<w frm="." lem="." pos="Fp"/>
</target>
<following>
</following>
</context>
</instance>
<instance id="banco.n.18" docsrc="fixture">
<cat scheme="ANPA" code="SOC:SOCIEDAD,URBANISMO"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="banco.n.18" senseid="banco.2"/>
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
<w frm="Un" lem="uno" pos="DI0MS0"/>
<w frm="gato" lem="gato" pos="NCMS000"/>
<w frm="dormía" lem="dormir" pos="VMII3S0"/>
<w frm="debajo" lem="debajo" pos="RG"/>
<w frm="del" lem="del" pos="SPCMS"/>
<w frm="banco" lem="banco" pos="NCMS000" head="yes"/>
<w frm="de" lem="de" pos="SPS00"/>
<w frm="madera" lem="madera" pos="NCFS000"/>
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
<instance id="banco.n.19" docsrc="fixture">
<cat scheme="ANPA" code="SOC:SOCIEDAD,URBANISMO"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="banco.n.19" senseid="banco.2"/>
<context>
<previous>
</previous>
<target>
<w frm="Los" lem="el" pos="DA0MP0"/>
<w frm="niños" lem="niño" pos="NCMP000"/>
<w frm="," lem="," pos="Fc"/>
<w frm="sentados" lem="sentado" pos="AQ0MPP"/>
<w frm="en" lem="en" pos="SPS00"/>
<w frm="un" lem="uno" pos="DI0MS0"/>
<w frm="banco" lem="banco" pos="NCMS000" head="yes"/>
<w frm="," lem="," pos="Fc"/>
<w frm="comían" lem="comer" pos="VMII3P0"/>
<w frm="pan" lem="pan" pos="NCMS000"/>
<w frm="." lem="." pos="Fp"/>
</target>
<following>
<w frm="Nadie" lem="nadie" pos="PI0CS000"/>
<w frm="tenía" lem="tener" pos="VMII3S0"/>
<w frm="prisa" lem="prisa" pos="NCFS000"/>
<w frm="." lem="." pos="Fp"/>
</following>
</context>
</instance>
<instance id="banco.n.20" docsrc="fixture">
<cat scheme="ANPA" code="ECO:ECONOMIA,BANCA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="banco.n.20" senseid="banco.1"/>
<context>
<previous>
</previous>
<target>
<w frm="La" lem="el" pos="DA0FS0"/>
<w frm="empresa" lem="empresa" pos="NCFS000"/>
<w frm="debe" lem="deber" pos="VMIP3S0"/>
<w frm="al" lem="al" pos="SPCMS"/>
<w frm="banco" lem="banco" pos="NCMS000" head="yes"/>
<w frm="medio" lem="medio" pos="DN0MS0"/>
<w frm="millón" lem="millón" pos="NCMS000"/>
<w frm="de" lem="de" pos="SPS00"/>
<w frm="euros" lem="euro" pos="ZM"/>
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
<cat scheme="ANPA" code="IND:INDUSTRIA,TALLERES"/>
<cat scheme="IPTC" code="04011000"/>
<answer instance="montar.v.1" senseid="montar.2"/>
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
<w frm="Los" lem="el" pos="DA0MP0"/>
<w frm="obreros" lem="obrero" pos="NCMP000"/>
<w frm="montan" lem="montar" pos="VMIP3P0" head="yes"/>
<w frm="los" lem="el" pos="DA0MP0"/>
<w frm="motores" lem="motor" pos="NCMP000"/>
<w frm="pieza" lem="pieza" pos="VMIP3S0"/>
<w frm="a" lem="a" pos="SPS00"/>
<w frm="pieza" lem="pieza" pos="NCFS000"/>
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
<instance id="montar.v.2" docsrc="fixture">
<cat scheme="ANPA" code="DEP:DEPORTES,HIPICA"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="montar.v.2" senseid="montar.1"/>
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
<w frm="Los" lem="el" pos="DA0MP0"/>
<w frm="pastores" lem="pastor" pos="NCMP000"/>
<w frm="montaban" lem="montar" pos="VMII3P0" head="yes"/>
<w frm="en" lem="en" pos="SPS00"/>
<w frm="mulas" lem="mulo" pos="NCFP000"/>
<w frm="para" lem="para" pos="SPS00"/>
<w frm="cruzar" lem="cruzar" pos="VMN0000"/>
<w frm="el" lem="el" pos="DA0MS0"/>
<w frm="río" lem="río" pos="NCMS000"/>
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
<instance id="montar.v.3" docsrc="fixture">
<cat scheme="ANPA" code="DEP:DEPORTES,HIPICA"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="montar.v.3" senseid="montar.1"/>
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
<w frm="jinete" lem="jinete" pos="NCMS000"/>
<w frm="monta" lem="montar" pos="NCFS000" head="yes"/>
<w frm="con" lem="con" pos="SPS00"/>
<w frm="las" lem="el" pos="DA0FP0"/>
<w frm="riendas" lem="rienda" pos="NCFP000"/>
<w frm="flojas" lem="flojo" pos="AQ0FP0"/>
<w frm="." lem="." pos="Fp"/>
</target>
<following>
<w frm="El" lem="el" pos="DA0MS0"/>
<w frm="animal" lem="animal" pos="NCMS000"/>
<w frm="no" lem="no" pos="RN"/>
<w frm="se" lem="él" pos="P0300000"/>
<w frm="asustó" lem="asustar" pos="VMIS3S0"/>
<w frm="." lem="." pos="Fp"/>
</following>
</context>
</instance>
<instance id="montar.v.4" docsrc="fixture">
<cat scheme="ANPA" code="DEP:DEPORTES,HIPICA"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="montar.v.4" senseid="montar.1"/>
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
<w frm="jinete" lem="jinete" pos="NCMS000"/>
<w frm="montó" lem="montar" pos="VMIS3S0" head="yes"/>
<w frm="una" lem="uno" pos="DI0FS0"/>
<w frm="yegua" lem="yegua" pos="NCFS000"/>
<w frm="blanca" lem="blanco" pos="AQ0FS0"/>
<w frm="." lem="." pos="Fp"/>
</target>
<following>
<w frm="El" lem="el" pos="DA0MS0"/>
<w frm="animal" lem="animal" pos="NCMS000"/>
<w frm="no" lem="no" pos="RN"/>
<w frm="se" lem="él" pos="P0300000"/>
<w frm="asustó" lem="asustar" pos="VMIS3S0"/>
<w frm="." lem="." pos="Fp"/>
</following>
</context>
</instance>
<instance id="montar.v.5" docsrc="fixture">
<cat scheme="ANPA" code="DEP:DEPORTES,HIPICA"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="montar.v.5" senseid="montar.1"/>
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
<w frm="Quiere" lem="querer" pos="VMIP3S0"/>
<w frm="montar" lem="montar" pos="VMN0000" head="yes"/>
<w frm="el" lem="el" pos="DA0MS0"/>
<w frm="caballo" lem="caballo" pos="NCMS000"/>
<w frm="más" lem="más" pos="RG"/>
<w frm="rápido" lem="rápido" pos="AQ0MS0"/>
<w frm="de" lem="de" pos="SPS00"/>
<w frm="la" lem="el" pos="DA0FS0"/>
<w frm="cuadra" lem="cuadra" pos="NCFS000"/>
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
<cat scheme="ANPA" code="DEP:DEPORTES,HIPICA"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="montar.v.6" senseid="montar.1"/>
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
<w frm="Aprendió" lem="aprender" pos="VMIS3S0"/>
<w frm="a" lem="a" pos="SPS00"/>
<w frm="montar" lem="montar" pos="VMN0000" head="yes"/>
<w frm="a" lem="a" pos="SPS00"/>
<w frm="caballo" lem="caballo" pos="NCMS000"/>
<w frm="con" lem="con" pos="SPS00"/>
<w frm="su" lem="su" pos="DP3CS0"/>
<w frm="tía" lem="tía" pos="NCFS000"/>
<w frm="." lem="." pos="Fp"/>
</target>
<following>
<w frm="El" lem="el" pos="DA0MS0"/>
<w frm="animal" lem="animal" pos="NCMS000"/>
<w frm="no" lem="no" pos="RN"/>
<w frm="se" lem="él" pos="P0300000"/>
<w frm="asustó" lem="asustar" pos="VMIS3S0"/>
<w frm="." lem="." pos="Fp"/>
</following>
</context>
</instance>
<instance id="montar.v.7" docsrc="fixture">
<cat scheme="ANPA" code="DEP:DEPORTES,HIPICA"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="montar.v.7" senseid="montar.1"/>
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
<w frm="Mi" lem="mi" pos="DP1CSS"/>
<w frm="hermana" lem="hermana" pos="NCFS000"/>
<w frm="monta" lem="montar" pos="VMIP3S0" head="yes"/>
<w frm="sin" lem="sin" pos="SPS00"/>
<w frm="silla" lem="silla" pos="NCFS000"/>
<w frm="y" lem="y" pos="CC"/>
<w frm="sin" lem="sin" pos="SPS00"/>
<w frm="espuelas" lem="espuela" pos="NCFP000"/>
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
<instance id="montar.v.8" docsrc="fixture">
<cat scheme="ANPA" code="DEP:DEPORTES,HIPICA"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="montar.v.8" senseid="montar.1"/>
<context>
<previous>
</previous>
<target>
<w frm="Montó" lem="montar" pos="VMIS3S0" head="yes"/>
<w frm="en" lem="en" pos="SPS00"/>
<w frm="el" lem="el" pos="DA0MS0"/>
<w frm="burro" lem="burro" pos="NCMS000"/>
<w frm="y" lem="y" pos="CC"/>
<w frm="salió" lem="salir" pos="VMIS3S0"/>
<w frm="al" lem="al" pos="SPCMS"/>
<w frm="trote" lem="trote" pos="NCMS000"/>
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
<instance id="montar.v.9" docsrc="fixture">
<cat scheme="ANPA" code="DEP:DEPORTES,HIPICA"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="montar.v.9" senseid="montar.1"/>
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
<w frm="Los" lem="el" pos="DA0MP0"/>
<w frm="niños" lem="niño" pos="NCMP000"/>
<w frm="montaron" lem="montar" pos="VMIS3P0" head="yes"/>
<w frm="un" lem="uno" pos="DI0MS0"/>
<w frm="poni" lem="poni" pos="NCMS000"/>
<w frm="en" lem="en" pos="SPS00"/>
<w frm="la" lem="el" pos="DA0FS0"/>
<w frm="feria" lem="feria" pos="NCFS000"/>
<w frm="." lem="." pos="Fp"/>
</target>
<following>
<w frm="El" lem="el" pos="DA0MS0"/>
<w frm="animal" lem="animal" pos="NCMS000"/>
<w frm="no" lem="no" pos="RN"/>
<w frm="se" lem="él" pos="P0300000"/>
<w frm="asustó" lem="asustar" pos="VMIS3S0"/>
<w frm="." lem="." pos="Fp"/>
</following>
</context>
</instance>
<instance id="montar.v.10" docsrc="fixture">
<cat scheme="ANPA" code="IND:INDUSTRIA,TALLERES"/>
<cat scheme="IPTC" code="04011000"/>
<answer instance="montar.v.10" senseid="montar.2"/>
<context>
<previous>
<w frm="Faltaban" lem="faltar" pos="VMII3P0"/>
<w frm="las" lem="el" pos="DA0FP0"/>
<w frm="instrucciones" lem="instrucción" pos="NCFP000"/>
<w frm="." lem="." pos="Fp"/>
</previous>
<target>
<w frm="Montaron" lem="montar" pos="VMIS3P0" head="yes"/>
<w frm="el" lem="el" pos="DA0MS0"/>
<w frm="andamio" lem="andamio" pos="NCMS000"/>
<w frm="con" lem="con" pos="SPS00"/>
<w frm="tubos" lem="tubo" pos="NCMP000"/>
<w frm="y" lem="y" pos="CC"/>
<w frm="tornillos" lem="tornillo" pos="NCMP000"/>
<w frm="." lem="." pos="Fp"/>
</target>
<following>
<w frm="Después" lem="después" pos="RG"/>
<w frm="guardaron" lem="guardar" pos="VMIS3P0"/>
<w frm="las" lem="el" pos="DA0FP0"/>
<w frm="herramientas" lem="herramienta" pos="NCFP000"/>
<w frm="." lem="." pos="Fp"/>
</following>
</context>
</instance>
<instance id="montar.v.11" docsrc="fixture">
<cat scheme="ANPA" code="IND:INDUSTRIA,TALLERES"/>
<cat scheme="IPTC" code="04011000"/>
<answer instance="montar.v.11" senseid="montar.2"/>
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
<w frm="La" lem="el" pos="DA0FS0"/>
<w frm="fábrica" lem="fábrica" pos="NCFS000"/>
<w frm="monta" lem="montar" pos="AQ0FS0" head="yes"/>
<w frm="cien" lem="cien" pos="DN0CP0"/>
<w frm="motores" lem="motor" pos="NCMP000"/>
<w frm="al" lem="al" pos="SPCMS"/>
<w frm="día" lem="día" pos="NCMS000"/>
<w frm="." lem="." pos="Fp"/>
</target>
<following>
</following>
</context>
</instance>
<instance id="montar.v.12" docsrc="fixture">
<cat scheme="ANPA" code="DEP:DEPORTES,HIPICA"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="montar.v.12" senseid="montar.1"/>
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
<w frm="Nadie" lem="nadie" pos="PI0CS000"/>
<w frm="había" lem="haber" pos="VAII3S0"/>
<w frm="montado" lem="montar" pos="VMP00SM" head="yes"/>
<w frm="aquel" lem="aquel" pos="DD0MS0"/>
<w frm="potro" lem="potro" pos="NCMS000"/>
<w frm="." lem="." pos="Fp"/>
</target>
<following>
</following>
</context>
</instance>
<instance id="montar.v.13" docsrc="fixture">
<cat scheme="ANPA" code="DEP:DEPORTES,HIPICA"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="montar.v.13" senseid="montar.1"/>
<context>
<previous>
</previous>
<target>
<w frm="Cada" lem="cada" pos="DI0CS0"/>
<w frm="domingo" lem="domingo" pos="W"/>
<w frm="monta" lem="montar" pos="VMIP3S0" head="yes"/>
<w frm="a" lem="a" pos="SPS00"/>
<w frm="caballo" lem="caballo" pos="NCMS000"/>
<w frm="por" lem="por" pos="SPS00"/>
<w frm="la" lem="el" pos="DA0FS0"/>
<w frm="sierra" lem="sierra" pos="NCFS000"/>
<w frm="." lem="." pos="Fp"/>
</target>
<following>
</following>
</context>
</instance>
<instance id="montar.v.14" docsrc="fixture">
<cat scheme="ANPA" code="IND:INDUSTRIA,TALLERES"/>
<cat scheme="IPTC" code="04011000"/>
<answer instance="montar.v.14" senseid="montar.2"/>
<context>
<previous>
</previous>
<target>
<w frm="Hemos" lem="haber" pos="VAIP1P0"/>
<w frm="montado" lem="montar" pos="VMP00SM" head="yes"/>
<w frm="la" lem="el" pos="DA0FS0"/>
<w frm="estantería" lem="estantería" pos="NCFS000"/>
<w frm="con" lem="con" pos="SPS00"/>
<w frm="ocho" lem="ocho" pos="DN0CP0"/>
<w frm="tornillos" lem="tornillo" pos="NCMP000"/>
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
<instance id="montar.v.15" docsrc="fixture">
<cat scheme="ANPA" code="IND:INDUSTRIA,TALLERES"/>
<cat scheme="IPTC" code="04011000"/>
<answer instance="montar.v.15" senseid="montar.2"/>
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
<w frm="Tardó" lem="tardar" pos="VMIS3S0"/>
<w frm="dos" lem="dos" pos="DN0CP0"/>
<w frm="horas" lem="hora" pos="NCFP000"/>
<w frm="en" lem="en" pos="SPS00"/>
<w frm="montar" lem="montar" pos="VMN0000" head="yes"/>
<w frm="el" lem="el" pos="DA0MS0"/>
<w frm="armario" lem="armario" pos="NCMS000"/>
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
<instance id="montar.v.16" docsrc="fixture">
<cat scheme="ANPA" code="IND:INDUSTRIA,TALLERES"/>
<cat scheme="IPTC" code="04011000"/>
<answer instance="montar.v.16" senseid="montar.2"/>
<context>
<previous>
<w frm="Faltaban" lem="faltar" pos="VMII3P0"/>
<w frm="las" lem="el" pos="DA0FP0"/>
<w frm="instrucciones" lem="instrucción" pos="NCFP000"/>
<w frm="." lem="." pos="Fp"/>
</previous>
<target>
<w frm="El" lem="el" pos="DA0MS0"/>
<w frm="mecánico" lem="mecánico" pos="NCMS000"/>
<w frm="montó" lem="montar" pos="VMIS3S0" head="yes"/>
<w frm="la" lem="el" pos="DA0FS0"/>
<w frm="máquina" lem="máquina" pos="NCFS000"/>
<w frm="con" lem="con" pos="SPS00"/>
<w frm="un" lem="uno" pos="DI0MS0"/>
<w frm="destornillador" lem="destornillador" pos="NCMS000"/>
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
<instance id="montar.v.17" docsrc="fixture">
<cat scheme="ANPA" code="IND:INDUSTRIA,TALLERES"/>
<cat scheme="IPTC" code="04011000"/>
<answer instance="montar.v.17" senseid="montar.2"/>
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
<w frm="Hay" lem="haber" pos="VAIP3S0"/>
<w frm="que" lem="que" pos="CS"/>
<w frm="montar" lem="montar" pos="VMN0000" head="yes"/>
<w frm="las" lem="el" pos="DA0FP0"/>
<w frm="piezas" lem="pieza" pos="NCFP000"/>
<w frm="según" lem="según" pos="SPS00"/>
<w frm="el" lem="el" pos="DA0MS0"/>
<w frm="plano" lem="plano" pos="NCMS000"/>
<w frm="." lem="." pos="Fp"/>
</target>
<following>
</following>
</context>
</instance>
<instance id="montar.v.18" docsrc="fixture">
<cat scheme="ANPA" code="IND:INDUSTRIA,TALLERES"/>
<cat scheme="IPTC" code="04011000"/>
<answer instance="montar.v.18" senseid="montar.2"/>
<context>
<previous>
</previous>
<target>
<w frm="El" lem="el" pos="DA0MS0"/>
<w frm="técnico" lem="técnico" pos="NCMS000"/>
<w frm="montará" lem="montar" pos="VMIF3S0" head="yes"/>
<w frm="el" lem="el" pos="DA0MS0"/>
<w frm="ordenador" lem="ordenador" pos="NCMS000"/>
<w frm="en" lem="en" pos="SPS00"/>
<w frm="el" lem="el" pos="DA0MS0"/>
<w frm="taller" lem="taller" pos="NCMS000"/>
<w frm="." lem="." pos="Fp"/>
</target>
<following>
<w frm="Después" lem="después" pos="RG"/>
<w frm="guardaron" lem="guardar" pos="VMIS3P0"/>
<w frm="las" lem="el" pos="DA0FP0"/>
<w frm="herramientas" lem="herramienta" pos="NCFP000"/>
<w frm="." lem="." pos="Fp"/>
</following>
</context>
</instance>
</lexelt>
</corpus>
