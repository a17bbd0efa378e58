<?xml version="1.0" encoding="ISO-8859-1"?>
<corpus lang="Spanish">
<lexelt item="banco.n">
<instance id="banco.n.1" docsrc="fixture">
<cat scheme="ANPA" code="SOC:SOCIEDAD,URBANISMO"/>
<cat scheme="IPTC" code="14000000"/>
<context>
<previous>
El parque estaba casi vacío.
</previous>
<target>
El carpintero hizo un <head>banco</head> y una mesa de madera.
</target>
<following>
Unas palomas se acercaron.
</following>
</context>
</instance>
<instance id="banco.n.2" docsrc="fixture">
<cat scheme="ANPA" code="SOC:SOCIEDAD,URBANISMO"/>
<cat scheme="IPTC" code="14000000"/>
<context>
<previous>
La tarde era templada.
</previous>
<target>
Esperó sentada en un <head>banco</head> del paseo.
</target>
<following>
Unas palomas se acercaron.
</following>
</context>
</instance>
<instance id="banco.n.3" docsrc="fixture">
<cat scheme="ANPA" code="ECO:ECONOMIA,BANCA"/>
<cat scheme="IPTC" code="04000000"/>
<context>
<previous>
Los tipos de interés subieron en marzo.
</previous>
<target>
Ingresó el cheque en la cuenta del <head>banco</head>.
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
Nos sentamos en el <head>banco</head> del jardín.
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
La sucursal abrió con retraso.
</previous>
<target>
El <head>banco</head> cobra intereses por la hipoteca.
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
La empresa cerró el año con deudas.
</previous>
<target>
Los <head>bancos</head> ganaron más dinero con el crédito.
</target>
<following>
Los clientes esperan una respuesta.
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
Nunca he <head>montado</head> a caballo.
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
La carrera empezaba a mediodía.
</previous>
<target>
La amazona <head>montará</head> una yegua joven.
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
El campo amaneció cubierto de niebla.
</previous>
<target>
Le gusta <head>montar</head> a caballo al amanecer.
</target>
<following>
Volvieron al establo de noche.
</following>
</context>
</instance>
<instance id="montar.v.4" docsrc="fixture">
<cat scheme="ANPA" code="IND:INDUSTRIA,TALLERES"/>
<cat scheme="IPTC" code="04011000"/>
<context>
<previous>
El taller trabaja a dos turnos.
</previous>
<target>
Sin herramientas no se puede <head>montar</head> el mueble.
</target>
<following>
Sobraron dos tornillos.
</following>
</context>
</instance>
<instance id="montar.v.5" docsrc="fixture">
<cat scheme="ANPA" code="IND:INDUSTRIA,TALLERES"/>
<cat scheme="IPTC" code="04011000"/>
<context>
<previous>
Las piezas llegaron en tres cajas.
</previous>
<target>
Un robot <head>monta</head> las piezas del motor.
</target>
<following>
Sobraron dos tornillos.
</following>
</context>
</instance>
<instance id="montar.v.6" docsrc="fixture">
<cat scheme="ANPA" code="IND:INDUSTRIA,TALLERES"/>
<cat scheme="IPTC" code="04011000"/>
<context>
<previous>
Faltaban las instrucciones.
</previous>
<target>
Los operarios <head>montaban</head> la grúa por piezas.
</target>
<following>
El trabajo duró toda la tarde.
</following>
</context>
</instance>
</lexelt>
</corpus>
