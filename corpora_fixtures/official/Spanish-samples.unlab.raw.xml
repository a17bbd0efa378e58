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
Los <head>bancos</head> de madera crujían al sentarse.
</target>
<following>
La sombra de los árboles llegaba hasta allí.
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
Durmió la siesta tumbado en un <head>banco</head> de la plaza.
</target>
<following>
La sombra de los árboles llegaba hasta allí.
</following>
</context>
</instance>
<instance id="banco.n.3" docsrc="fixture">
<cat scheme="ANPA" code="SOC:SOCIEDAD,URBANISMO"/>
<cat scheme="IPTC" code="14000000"/>
<context>
<previous>
Habían caminado toda la mañana.
</previous>
<target>
Hay un <head>banco</head> de piedra junto a la fuente del parque.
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
Negocia con el <head>banco</head> un préstamo más barato.
</target>
<following>
Los clientes esperan una respuesta.
</following>
</context>
</instance>
<instance id="banco.n.5" docsrc="fixture">
<cat scheme="ANPA" code="ECO:ECONOMIA,BANCA"/>
<cat scheme="IPTC" code="04000000"/>
<context>
<previous>
Los tipos de interés subieron en marzo.
</previous>
<target>
Ningún <head>banco</head> quiso comprar aquella deuda.
</target>
<following>
El director no quiso dar cifras.
</following>
</context>
</instance>
<instance id="banco.n.6" docsrc="fixture">
<cat scheme="ANPA" code="ECO:ECONOMIA,BANCA"/>
<cat scheme="IPTC" code="04000000"/>
<context>
<previous>
La sucursal abrió con retraso.
</previous>
<target>
El <head>banco</head> cerró tres oficinas y subió las comisiones.
</target>
<following>
El director no quiso dar cifras.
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
La cuadra olía a heno.
</previous>
<target>
El vaquero <head>montaba</head> un potro negro.
</target>
<following>
Volvieron al establo de noche.
</following>
</context>
</instance>
<instance id="montar.v.2" docsrc="fixture">
<cat scheme="ANPA" code="IND:INDUSTRIA,TALLERES"/>
<cat scheme="IPTC" code="04011000"/>
<context>
<previous>
Las piezas llegaron en tres cajas.
</previous>
<target>
El relojero <head>montó</head> las piezas del mecanismo.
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
El taller trabaja a dos turnos.
</previous>
<target>
Van a <head>montar</head> la máquina en la fábrica.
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
La carrera empezaba a mediodía.
</previous>
<target>
Hoy <head>monto</head> la yegua de mi padre.
</target>
<following>
El camino era largo.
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
<head>Montaron</head> en sus caballos y cruzaron el valle.
</target>
<following>
El camino era largo.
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
Ayer <head>monté</head> un armario y una estantería.
</target>
<following>
El trabajo duró toda la tarde.
</following>
</context>
</instance>
</lexelt>
</corpus>
