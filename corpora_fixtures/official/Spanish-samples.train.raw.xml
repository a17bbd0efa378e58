<?xml version="1.0" encoding="ISO-8859-1"?>
<corpus lang="Spanish">
<lexelt item="banco.n">
<instance id="banco.n.1" docsrc="fixture">
<cat scheme="ANPA" code="ECO:ECONOMIA,BANCA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="banco.n.1" senseid="banco.1"/>
<context>
<previous>
La sucursal abrió con retraso.
</previous>
<target>
Abrió una cuenta en el <head>banco</head> para cobrar la pensión.
</target>
<following>
El director no quiso dar cifras.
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
El <head>banco</head> central bajó el precio del dinero.
</target>
<following>
La deuda vence en junio.
</following>
</context>
</instance>
<instance id="banco.n.3" docsrc="fixture">
<cat scheme="ANPA" code="ECO:ECONOMIA,BANCA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="banco.n.3" senseid="banco.1"/>
<context>
<previous>
La empresa cerró el año con deudas.
</previous>
<target>
El cajero del <head>banco</head> contó el dinero dos veces.
</target>
<following>
Los clientes esperan una respuesta.
</following>
</context>
</instance>
<instance id="banco.n.4" docsrc="fixture">
<cat scheme="ANPA" code="ECO:ECONOMIA,BANCA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="banco.n.4" senseid="banco.1"/>
<context>
<previous>
Los tipos de interés subieron en marzo.
</previous>
<target>
Dos <head>bancos</head> anunciaron ayer su fusión en la bolsa.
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
Habían caminado toda la mañana.
</previous>
<target>
Pintaron de verde los <head>bancos</head> del jardín.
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
La tarde era templada.
</previous>
<target>
Dejó el sombrero sobre el <head>banco</head> y se sentó.
</target>
<following>
La sombra de los árboles llegaba hasta allí.
</following>
</context>
</instance>
<instance id="banco.n.7" docsrc="fixture">
<cat scheme="ANPA" code="ECO:ECONOMIA,BANCA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="banco.n.7" senseid="banco.1"/>
<context>
<previous>
La empresa cerró el año con deudas.
</previous>
<target>
Los <head>bancos</head> cobran una comisión por cada cuenta.
</target>
<following>
La deuda vence en junio.
</following>
</context>
</instance>
<instance id="banco.n.8" docsrc="fixture">
<cat scheme="ANPA" code="SOC:SOCIEDAD,URBANISMO"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="banco.n.8" senseid="banco.2"/>
<context>
<previous>
La tarde era templada.
</previous>
<target>
Se sentó en un <head>banco</head> del parque a leer.
</target>
<following>
Unas palomas se acercaron.
</following>
</context>
</instance>
<instance id="banco.n.9" docsrc="fixture">
<cat scheme="ANPA" code="ECO:ECONOMIA,BANCA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="banco.n.9" senseid="banco.1"/>
<context>
<previous>
La sucursal abrió con retraso.
</previous>
<target>
El <head>banco</head> concedió un préstamo a la cooperativa.
</target>
<following>
El director no quiso dar cifras.
</following>
</context>
</instance>
<instance id="banco.n.10" docsrc="fixture">
<cat scheme="ANPA" code="ECO:ECONOMIA,BANCA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="banco.n.10" senseid="banco.1"/>
<context>
<previous>
Los tipos de interés subieron en marzo.
</previous>
<target>
Guarda sus ahorros en un <head>banco</head> del barrio.
</target>
<following>
El director no quiso dar cifras.
</following>
</context>
</instance>
<instance id="banco.n.11" docsrc="fixture">
<cat scheme="ANPA" code="SOC:SOCIEDAD,URBANISMO"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="banco.n.11" senseid="banco.2"/>
<context>
<previous>
El parque estaba casi vacío.
</previous>
<target>
Los <head>bancos</head> de la plaza son de madera y hierro.
</target>
<following>
Unas palomas se acercaron.
</following>
</context>
</instance>
<instance id="banco.n.12" docsrc="fixture">
<cat scheme="ANPA" code="ECO:ECONOMIA,BANCA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="banco.n.12" senseid="banco.1"/>
<context>
<previous>
La empresa cerró el año con deudas.
</previous>
<target>
Los clientes retiraron su dinero del <head>banco</head>.
</target>
<following>
La deuda vence en junio.
</following>
</context>
</instance>
<instance id="banco.n.13" docsrc="fixture">
<cat scheme="ANPA" code="SOC:SOCIEDAD,URBANISMO"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="banco.n.13" senseid="banco.2"/>
<context>
<previous>
Habían caminado toda la mañana.
</previous>
<target>
El respaldo del <head>banco</head> estaba roto, como la silla.
</target>
<following>
Nadie tenía prisa.
</following>
</context>
</instance>
<instance id="banco.n.14" docsrc="fixture">
<cat scheme="ANPA" code="ECO:ECONOMIA,BANCA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="banco.n.14" senseid="banco.1"/>
<context>
<previous>
Los tipos de interés subieron en marzo.
</previous>
<target>
El <head>banco</head> negó el crédito a la compañía.
</target>
<following>
El director no quiso dar cifras.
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
El abuelo descansa en el <head>banco</head> de piedra.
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
Un <head>banco</head> extranjero financiará el préstamo.
</target>
<following>
La deuda vence en junio.
</following>
</context>
</instance>
<instance id="banco.n.17" docsrc="fixture">
<cat scheme="ANPA" code="ECO:ECONOMIA,BANCA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="banco.n.17" senseid="banco.1"/>
<context>
<previous>
La sucursal abrió con retraso.
</previous>
<target>
Pidió al <head>banco</head> una hipoteca para comprar la casa.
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
El parque estaba casi vacío.
</previous>
<target>
Un gato dormía debajo del <head>banco</head> de madera.
</target>
<following>
La sombra de los árboles llegaba hasta allí.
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
Los niños, sentados en un <head>banco</head>, comían pan.
</target>
<following>
Nadie tenía prisa.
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
La empresa debe al <head>banco</head> medio millón de euros.
</target>
<following>
Los clientes esperan una respuesta.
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
El taller trabaja a dos turnos.
</previous>
<target>
Los obreros <head>montan</head> los motores pieza a pieza.
</target>
<following>
Sobraron dos tornillos.
</following>
</context>
</instance>
<instance id="montar.v.2" docsrc="fixture">
<cat scheme="ANPA" code="DEP:DEPORTES,HIPICA"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="montar.v.2" senseid="montar.1"/>
<context>
<previous>
El campo amaneció cubierto de niebla.
</previous>
<target>
Los pastores <head>montaban</head> en mulas para cruzar el río.
</target>
<following>
Volvieron al establo de noche.
</following>
</context>
</instance>
<instance id="montar.v.3" docsrc="fixture">
<cat scheme="ANPA" code="DEP:DEPORTES,HIPICA"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="montar.v.3" senseid="montar.1"/>
<context>
<previous>
La cuadra olía a heno.
</previous>
<target>
El jinete <head>monta</head> con las riendas flojas.
</target>
<following>
El animal no se asustó.
</following>
</context>
</instance>
<instance id="montar.v.4" docsrc="fixture">
<cat scheme="ANPA" code="DEP:DEPORTES,HIPICA"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="montar.v.4" senseid="montar.1"/>
<context>
<previous>
La cuadra olía a heno.
</previous>
<target>
El jinete <head>montó</head> una yegua blanca.
</target>
<following>
El animal no se asustó.
</following>
</context>
</instance>
<instance id="montar.v.5" docsrc="fixture">
<cat scheme="ANPA" code="DEP:DEPORTES,HIPICA"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="montar.v.5" senseid="montar.1"/>
<context>
<previous>
La carrera empezaba a mediodía.
</previous>
<target>
Quiere <head>montar</head> el caballo más rápido de la cuadra.
</target>
<following>
El camino era largo.
</following>
</context>
</instance>
<instance id="montar.v.6" docsrc="fixture">
<cat scheme="ANPA" code="DEP:DEPORTES,HIPICA"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="montar.v.6" senseid="montar.1"/>
<context>
<previous>
El campo amaneció cubierto de niebla.
</previous>
<target>
Aprendió a <head>montar</head> a caballo con su tía.
</target>
<following>
El animal no se asustó.
</following>
</context>
</instance>
<instance id="montar.v.7" docsrc="fixture">
<cat scheme="ANPA" code="DEP:DEPORTES,HIPICA"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="montar.v.7" senseid="montar.1"/>
<context>
<previous>
La cuadra olía a heno.
</previous>
<target>
Mi hermana <head>monta</head> sin silla y sin espuelas.
</target>
<following>
Volvieron al establo de noche.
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
<head>Montó</head> en el burro y salió al trote.
</target>
<following>
El camino era largo.
</following>
</context>
</instance>
<instance id="montar.v.9" docsrc="fixture">
<cat scheme="ANPA" code="DEP:DEPORTES,HIPICA"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="montar.v.9" senseid="montar.1"/>
<context>
<previous>
El campo amaneció cubierto de niebla.
</previous>
<target>
Los niños <head>montaron</head> un poni en la feria.
</target>
<following>
El animal no se asustó.
</following>
</context>
</instance>
<instance id="montar.v.10" docsrc="fixture">
<cat scheme="ANPA" code="IND:INDUSTRIA,TALLERES"/>
<cat scheme="IPTC" code="04011000"/>
<answer instance="montar.v.10" senseid="montar.2"/>
<context>
<previous>
Faltaban las instrucciones.
</previous>
<target>
<head>Montaron</head> el andamio con tubos y tornillos.
</target>
<following>
Después guardaron las herramientas.
</following>
</context>
</instance>
<instance id="montar.v.11" docsrc="fixture">
<cat scheme="ANPA" code="IND:INDUSTRIA,TALLERES"/>
<cat scheme="IPTC" code="04011000"/>
<answer instance="montar.v.11" senseid="montar.2"/>
<context>
<previous>
Las piezas llegaron en tres cajas.
</previous>
<target>
La fábrica <head>monta</head> cien motores al día.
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
La carrera empezaba a mediodía.
</previous>
<target>
Nadie había <head>montado</head> aquel potro.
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
Cada domingo <head>monta</head> a caballo por la sierra.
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
Hemos <head>montado</head> la estantería con ocho tornillos.
</target>
<following>
El trabajo duró toda la tarde.
</following>
</context>
</instance>
<instance id="montar.v.15" docsrc="fixture">
<cat scheme="ANPA" code="IND:INDUSTRIA,TALLERES"/>
<cat scheme="IPTC" code="04011000"/>
<answer instance="montar.v.15" senseid="montar.2"/>
<context>
<previous>
Las piezas llegaron en tres cajas.
</previous>
<target>
Tardó dos horas en <head>montar</head> el armario.
</target>
<following>
Sobraron dos tornillos.
</following>
</context>
</instance>
<instance id="montar.v.16" docsrc="fixture">
<cat scheme="ANPA" code="IND:INDUSTRIA,TALLERES"/>
<cat scheme="IPTC" code="04011000"/>
<answer instance="montar.v.16" senseid="montar.2"/>
<context>
<previous>
Faltaban las instrucciones.
</previous>
<target>
El mecánico <head>montó</head> la máquina con un destornillador.
</target>
<following>
El trabajo duró toda la tarde.
</following>
</context>
</instance>
<instance id="montar.v.17" docsrc="fixture">
<cat scheme="ANPA" code="IND:INDUSTRIA,TALLERES"/>
<cat scheme="IPTC" code="04011000"/>
<answer instance="montar.v.17" senseid="montar.2"/>
<context>
<previous>
El taller trabaja a dos turnos.
</previous>
<target>
Hay que <head>montar</head> las piezas según el plano.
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
El técnico <head>montará</head> el ordenador en el taller.
</target>
<following>
Después guardaron las herramientas.
</following>
</context>
</instance>
</lexelt>
</corpus>
