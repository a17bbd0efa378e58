<?xml version="1.0" encoding="UTF-8"?>
<!-- Model-written and model-labelled: see README.md. -->
<corpus lang="Spanish">

<lexelt item="banda.n">

<instance id="banda.n.1" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="banda.n.1" senseid="banda.1"/>
<context>
<target>La <head>banda</head> tocó hasta las tres de la madrugada y nadie quería marcharse.</target>
</context>
</instance>

<instance id="banda.n.2" docsrc="sample">
<answer instance="banda.n.2" senseid="banda.2"/>
<context>
<target>Una <head>banda</head> de atracadores asaltó la sucursal a plena luz del día.</target>
</context>
</instance>

<instance id="banda.n.3" docsrc="sample">
<answer instance="banda.n.3" senseid="banda.1"/>
<context>
<target>Cada domingo, la <head>banda</head> municipal ofrece un concierto en el templete del parque.</target>
</context>
</instance>

<instance id="banda.n.4" docsrc="sample">
<answer instance="banda.n.4" senseid="banda.1"/>
<context>
<target>Detrás de la procesión iba una <head>banda</head> de cornetas y tambores.</target>
</context>
</instance>

<instance id="banda.n.5" docsrc="sample">
<answer instance="banda.n.5" senseid="banda.1"/>
<context>
<target>El público pidió otra y la <head>banda</head> volvió al escenario.</target>
</context>
</instance>

<instance id="banda.n.6" docsrc="sample">
<answer instance="banda.n.6" senseid="banda.1"/>
<context>
<target>Con su nueva vocalista, la <head>banda</head> suena más cercana al soul.</target>
</context>
</instance>

<instance id="banda.n.7" docsrc="sample">
<answer instance="banda.n.7" senseid="banda.3"/>
<context>
<target>El entrenador no paró de dar gritos desde la <head>banda</head>.</target>
</context>
</instance>

<instance id="banda.n.8" docsrc="sample">
<cat scheme="ANPA" code="TRI:SUCESOS"/>
<cat scheme="IPTC" code="02000000"/>
<answer instance="banda.n.8" senseid="banda.2"/>
<context>
<target>El juez envió a prisión a cinco miembros de la <head>banda</head>.</target>
</context>
</instance>

<instance id="banda.n.9" docsrc="sample">
<answer instance="banda.n.9" senseid="banda.2"/>
<context>
<target>Aquellas montañas daban refugio a <head>bandas</head> de ladrones y contrabandistas.</target>
</context>
</instance>

<instance id="banda.n.10" docsrc="sample">
<answer instance="banda.n.10" senseid="banda.2"/>
<context>
<target>Un arrepentido delató a toda la <head>banda</head> a cambio de una rebaja de la condena.</target>
</context>
</instance>

<instance id="banda.n.11" docsrc="sample">
<answer instance="banda.n.11" senseid="banda.1"/>
<context>
<target>¿Sabes a qué hora toca la <head>banda</head> de tu hermana?</target>
</context>
</instance>

<instance id="banda.n.12" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="banda.n.12" senseid="banda.1"/>
<context>
<target>Aquella <head>banda</head> británica vendió más discos aquí que en su propio país.</target>
</context>
</instance>

<instance id="banda.n.13" docsrc="sample">
<answer instance="banda.n.13" senseid="banda.3"/>
<context>
<target>El pez se reconoce por una <head>banda</head> negra que le recorre el costado.</target>
</context>
</instance>

<instance id="banda.n.14" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="banda.n.14" senseid="banda.1"/>
<context>
<target>La cantante subió al escenario acompañada por una <head>banda</head> de siete músicos.</target>
</context>
</instance>

<instance id="banda.n.15" docsrc="sample">
<answer instance="banda.n.15" senseid="banda.2"/>
<context>
<target>Las <head>bandas</head> organizadas han cambiado los robos por las estafas telefónicas.</target>
</context>
</instance>

<instance id="banda.n.16" docsrc="sample">
<cat scheme="ANPA" code="TRI:SUCESOS"/>
<cat scheme="IPTC" code="02000000"/>
<answer instance="banda.n.16" senseid="banda.2"/>
<context>
<previous>Los agentes llevaban meses escuchando sus llamadas.</previous>
<target>La <head>banda</head> escondía el botín en una nave abandonada.</target>
<following>Allí aparecieron joyas, relojes y tres pistolas.</following>
</context>
</instance>

<instance id="banda.n.17" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="banda.n.17" senseid="banda.1"/>
<context>
<target>Mi abuelo tocaba el clarinete en la <head>banda</head> de música de su pueblo.</target>
</context>
</instance>

<instance id="banda.n.18" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="banda.n.18" senseid="banda.1"/>
<context>
<previous>Llevaban once años sin hablarse.</previous>
<target>Ayer, por sorpresa, la <head>banda</head> anunció un disco y diez conciertos.</target>
</context>
</instance>

<instance id="banda.n.19" docsrc="sample">
<answer instance="banda.n.19" senseid="banda.2"/>
<context>
<target>El cabecilla dirigía la <head>banda</head> desde su celda.</target>
</context>
</instance>

<instance id="banda.n.20" docsrc="sample">
<answer instance="banda.n.20" senseid="banda.3"/>
<context>
<target>La alcaldesa lucía una <head>banda</head> de seda azul cruzada sobre el pecho.</target>
</context>
</instance>

<instance id="banda.n.21" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="banda.n.21" senseid="banda.1"/>
<context>
<target>El ayuntamiento comprará instrumentos nuevos para la <head>banda</head> juvenil.</target>
</context>
</instance>

<instance id="banda.n.22" docsrc="sample">
<answer instance="banda.n.22" senseid="banda.1"/>
<context>
<target>Una <head>banda</head> de gaitas recibió a los visitantes en el muelle.</target>
</context>
</instance>

<instance id="banda.n.23" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="banda.n.23" senseid="banda.1"/>
<context>
<target>El certamen reúne a las mejores <head>bandas</head> de música de la comarca.</target>
</context>
</instance>

<instance id="banda.n.24" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="banda.n.24" senseid="banda.3"/>
<context>
<target>El extremo corrió por la <head>banda</head> derecha y centró al segundo palo.</target>
</context>
</instance>

<instance id="banda.n.25" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="banda.n.25" senseid="banda.3"/>
<context>
<target>Se sujetaba el pelo con una <head>banda</head> elástica de color rojo.</target>
</context>
</instance>

<instance id="banda.n.26" docsrc="sample">
<answer instance="banda.n.26" senseid="banda.1"/>
<context>
<target>La sala programa los jueves a <head>bandas</head> locales que todavía no han grabado nada.</target>
</context>
</instance>

<instance id="banda.n.27" docsrc="sample">
<answer instance="banda.n.27" senseid="banda.3"/>
<context>
<target>Una estrecha <head>banda</head> de tela dorada remata las mangas del uniforme.</target>
</context>
</instance>

<instance id="banda.n.28" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="banda.n.28" senseid="banda.3"/>
<context>
<target>El club busca un jugador rápido que pueda ocupar las dos <head>bandas</head>.</target>
</context>
</instance>

<instance id="banda.n.29" docsrc="sample">
<answer instance="banda.n.29" senseid="banda.2"/>
<context>
<target>Dos <head>bandas</head> rivales se disputan a tiros la venta de droga en el puerto.</target>
</context>
</instance>

<instance id="banda.n.30" docsrc="sample">
<cat scheme="ANPA" code="TRI:SUCESOS"/>
<cat scheme="IPTC" code="02000000"/>
<answer instance="banda.n.30" senseid="banda.2"/>
<context>
<target>Un policía infiltrado convivió dos años con la <head>banda</head> de narcotraficantes.</target>
</context>
</instance>

<instance id="banda.n.31" docsrc="sample">
<answer instance="banda.n.31" senseid="banda.2"/>
<context>
<target>La <head>banda</head> terrorista guardaba armas y explosivos en un pozo seco.</target>
</context>
</instance>

<instance id="banda.n.32" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="banda.n.32" senseid="banda.3"/>
<context>
<target>El lateral subió una y otra vez por la <head>banda</head> izquierda.</target>
</context>
</instance>

<instance id="banda.n.33" docsrc="sample">
<answer instance="banda.n.33" senseid="banda.1"/>
<context>
<previous>El festival estrena escenario junto al río.</previous>
<target>Veinte <head>bandas</head> de rock actuarán a lo largo del fin de semana.</target>
<following>Los abonos se agotaron en una tarde.</following>
</context>
</instance>

<instance id="banda.n.34" docsrc="sample">
<answer instance="banda.n.34" senseid="banda.1"/>
<context>
<target>El director levantó la batuta y la <head>banda</head> atacó el pasodoble.</target>
</context>
</instance>

<instance id="banda.n.35" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="banda.n.35" senseid="banda.3"/>
<context>
<target>Tres suplentes calentaban en la <head>banda</head> desde el minuto cincuenta.</target>
</context>
</instance>

<instance id="banda.n.36" docsrc="sample">
<answer instance="banda.n.36" senseid="banda.3"/>
<context>
<target>La bandera tiene tres <head>bandas</head> horizontales del mismo ancho.</target>
</context>
</instance>

<instance id="banda.n.37" docsrc="sample">
<cat scheme="ANPA" code="TRI:SUCESOS"/>
<cat scheme="IPTC" code="02000000"/>
<answer instance="banda.n.37" senseid="banda.2"/>
<context>
<target>La policía desarticuló una <head>banda</head> que robaba camiones en las áreas de servicio.</target>
</context>
</instance>

<instance id="banda.n.38" docsrc="sample">
<cat scheme="ANPA" code="TRI:SUCESOS"/>
<cat scheme="IPTC" code="02000000"/>
<answer instance="banda.n.38" senseid="banda.2"/>
<context>
<target>Según los investigadores, la <head>banda</head> blanqueaba el dinero en una cadena de lavanderías.</target>
</context>
</instance>

<instance id="banda.n.39" docsrc="sample">
<cat scheme="ANPA" code="TRI:SUCESOS"/>
<cat scheme="IPTC" code="02000000"/>
<answer instance="banda.n.39" senseid="banda.2"/>
<context>
<previous>El secuestro duró nueve días.</previous>
<target>La familia pagó el rescate que exigía la <head>banda</head>.</target>
</context>
</instance>

<instance id="banda.n.40" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="banda.n.40" senseid="banda.3"/>
<context>
<target>El balón salió por la <head>banda</head> y el árbitro señaló el descanso.</target>
</context>
</instance>

<instance id="banda.n.41" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="banda.n.41" senseid="banda.1"/>
<context>
<target>En el sótano ensayan dos <head>bandas</head> de jazz y un cuarteto de cuerda.</target>
</context>
</instance>

<instance id="banda.n.42" docsrc="sample">
<cat scheme="ANPA" code="TRI:SUCESOS"/>
<cat scheme="IPTC" code="02000000"/>
<answer instance="banda.n.42" senseid="banda.2"/>
<context>
<target>El jefe de la <head>banda</head> fue detenido cuando intentaba cruzar la frontera.</target>
</context>
</instance>

<instance id="banda.n.43" docsrc="sample">
<answer instance="banda.n.43" senseid="banda.2"/>
<context>
<target>El juicio contra la <head>banda</head> empezó entre fuertes medidas de seguridad.</target>
</context>
</instance>

<instance id="banda.n.44" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="banda.n.44" senseid="banda.3"/>
<context>
<target>El gol nació de un saque de <head>banda</head> mal defendido.</target>
</context>
</instance>

<instance id="banda.n.45" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="banda.n.45" senseid="banda.3"/>
<context>
<target>Pintaron una <head>banda</head> blanca a lo largo de todo el casco del barco.</target>
</context>
</instance>

<instance id="banda.n.46" docsrc="sample">
<answer instance="banda.n.46" senseid="banda.3"/>
<context>
<previous>Por el centro no había huecos.</previous>
<target>El equipo mejoró cuando empezó a atacar por las <head>bandas</head>.</target>
</context>
</instance>

<instance id="banda.n.47" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="banda.n.47" senseid="banda.1"/>
<context>
<target>Formaron una <head>banda</head> de punk cuando ninguno sabía afinar una guitarra.</target>
</context>
</instance>

<instance id="banda.n.48" docsrc="sample">
<answer instance="banda.n.48" senseid="banda.1"/>
<context>
<target>Cuando los novios entraron en el salón, la <head>banda</head> tocó un vals.</target>
</context>
</instance>

<instance id="banda.n.49" docsrc="sample">
<answer instance="banda.n.49" senseid="banda.2"/>
<context>
<target>Los comerciantes denuncian que una <head>banda</head> les cobra por no romperles los escaparates.</target>
</context>
</instance>

<instance id="banda.n.50" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="banda.n.50" senseid="banda.1"/>
<context>
<target>Se fue la luz, pero la <head>banda</head> siguió tocando a oscuras.</target>
</context>
</instance>

<instance id="banda.n.51" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="banda.n.51" senseid="banda.3"/>
<context>
<target>Los chalecos llevan dos <head>bandas</head> reflectantes en la espalda.</target>
</context>
</instance>

<instance id="banda.n.52" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="banda.n.52" senseid="banda.1"/>
<context>
<target>El batería dejó la <head>banda</head> pocos días antes de empezar la gira.</target>
</context>
</instance>

<instance id="banda.n.53" docsrc="sample">
<answer instance="banda.n.53" senseid="banda.3"/>
<context>
<target>Con el campo encharcado, solo se podía jugar pegado a la línea de <head>banda</head>.</target>
</context>
</instance>

<instance id="banda.n.54" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="banda.n.54" senseid="banda.1"/>
<context>
<target>La <head>banda</head> grabó su primer disco en un garaje, con dos micrófonos prestados.</target>
</context>
</instance>

<instance id="banda.n.55" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="banda.n.55" senseid="banda.3"/>
<context>
<target>La delantera recibió en la <head>banda</head>, regateó a dos defensas y disparó cruzado.</target>
</context>
</instance>

<instance id="banda.n.56" docsrc="sample">
<answer instance="banda.n.56" senseid="banda.2"/>
<context>
<target>A la <head>banda</head> criminal se le atribuyen más de cuarenta robos en viviendas.</target>
</context>
</instance>

<instance id="banda.n.57" docsrc="sample">
<answer instance="banda.n.57" senseid="banda.2"/>
<context>
<target>El fiscal pide doce años de cárcel por pertenencia a <head>banda</head> armada.</target>
</context>
</instance>

<instance id="banda.n.58" docsrc="sample">
<cat scheme="ANPA" code="TRI:SUCESOS"/>
<cat scheme="IPTC" code="02000000"/>
<answer instance="banda.n.58" senseid="banda.2"/>
<context>
<target>Muchos adolescentes entran en <head>bandas</head> violentas porque no encuentran otra protección.</target>
</context>
</instance>

<instance id="banda.n.59" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="banda.n.59" senseid="banda.1"/>
<context>
<target>La <head>banda</head> interpretó el himno bajo un aguacero.</target>
<following>Las partituras quedaron empapadas.</following>
</context>
</instance>

<instance id="banda.n.60" docsrc="sample">
<answer instance="banda.n.60" senseid="banda.1"/>
<context>
<target>Los seguidores de la <head>banda</head> corearon todas las canciones del nuevo álbum.</target>
</context>
</instance>

<instance id="banda.n.61" docsrc="sample">
<cat scheme="ANPA" code="TRI:SUCESOS"/>
<cat scheme="IPTC" code="02000000"/>
<answer instance="banda.n.61" senseid="banda.2"/>
<context>
<target>Cayó la <head>banda</head> de falsificadores que inundó la costa de billetes de cincuenta.</target>
</context>
</instance>

<instance id="banda.n.62" docsrc="sample">
<cat scheme="ANPA" code="TRI:SUCESOS"/>
<cat scheme="IPTC" code="02000000"/>
<answer instance="banda.n.62" senseid="banda.2"/>
<context>
<target>La Guardia Civil busca a los dos últimos integrantes de la <head>banda</head>, que huyeron en un coche robado.</target>
</context>
</instance>

<instance id="banda.n.63" docsrc="sample">
<answer instance="banda.n.63" senseid="banda.1"/>
<context>
<target>El guitarrista de la <head>banda</head> compone casi todas las canciones.</target>
</context>
</instance>

</lexelt>

<lexelt item="canal.n">

<instance id="canal.n.1" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.1" senseid="canal.1"/>
<context>
<target>El <head>canal</head> emitirá la serie completa durante el verano.</target>
</context>
</instance>

<instance id="canal.n.2" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.2" senseid="canal.1"/>
<context>
<target>Abrió un <head>canal</head> de cocina en internet y ya tiene un millón de suscriptores.</target>
</context>
</instance>

<instance id="canal.n.3" docsrc="sample">
<answer instance="canal.n.3" senseid="canal.2"/>
<context>
<target>Recorrimos en barca los <head>canales</head> de Ámsterdam.</target>
</context>
</instance>

<instance id="canal.n.4" docsrc="sample">
<answer instance="canal.n.4" senseid="canal.2"/>
<context>
<target>El <head>canal</head> pierde por las grietas un tercio de su caudal.</target>
</context>
</instance>

<instance id="canal.n.5" docsrc="sample">
<answer instance="canal.n.5" senseid="canal.1"/>
<context>
<target>El documental se estrena esta noche en el <head>canal</head> público.</target>
</context>
</instance>

<instance id="canal.n.6" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="canal.n.6" senseid="canal.3"/>
<context>
<target>Presente su queja por el <head>canal</head> adecuado y recibirá respuesta en diez días.</target>
</context>
</instance>

<instance id="canal.n.7" docsrc="sample">
<answer instance="canal.n.7" senseid="canal.2"/>
<context>
<target>Los bomberos rescataron a un perro que había caído al <head>canal</head>.</target>
</context>
</instance>

<instance id="canal.n.8" docsrc="sample">
<answer instance="canal.n.8" senseid="canal.2"/>
<context>
<target>Las barcazas subían el trigo por el <head>canal</head>, de esclusa en esclusa.</target>
</context>
</instance>

<instance id="canal.n.9" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.9" senseid="canal.1"/>
<context>
<target>El concurso lleva quince años en antena en el mismo <head>canal</head>.</target>
</context>
</instance>

<instance id="canal.n.10" docsrc="sample">
<answer instance="canal.n.10" senseid="canal.1"/>
<context>
<target>En el hotel solo se veían dos <head>canales</head>, y los dos en alemán.</target>
</context>
</instance>

<instance id="canal.n.11" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.11" senseid="canal.1"/>
<context>
<target>La presentadora ha fichado por un <head>canal</head> de la competencia.</target>
</context>
</instance>

<instance id="canal.n.12" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="canal.n.12" senseid="canal.2"/>
<context>
<target>Nuestra ventana daba a un <head>canal</head> estrecho por el que pasaban las góndolas.</target>
</context>
</instance>

<instance id="canal.n.13" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="canal.n.13" senseid="canal.3"/>
<context>
<target>La protesta se transmitió por los <head>canales</head> diplomáticos habituales.</target>
</context>
</instance>

<instance id="canal.n.14" docsrc="sample">
<answer instance="canal.n.14" senseid="canal.3"/>
<context>
<target>La embajada sirvió de <head>canal</head> para negociar el alto el fuego.</target>
</context>
</instance>

<instance id="canal.n.15" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.15" senseid="canal.1"/>
<context>
<target>Se pasa la tarde en el sofá, saltando de un <head>canal</head> a otro con el mando.</target>
</context>
</instance>

<instance id="canal.n.16" docsrc="sample">
<answer instance="canal.n.16" senseid="canal.2"/>
<context>
<target>En invierno el <head>canal</head> se hiela y la gente patina bajo los puentes.</target>
</context>
</instance>

<instance id="canal.n.17" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="canal.n.17" senseid="canal.2"/>
<context>
<target>La nadadora cruzó el <head>canal</head> de la Mancha en once horas.</target>
</context>
</instance>

<instance id="canal.n.18" docsrc="sample">
<answer instance="canal.n.18" senseid="canal.1"/>
<context>
<target>La directora del <head>canal</head> presentó la programación de otoño.</target>
</context>
</instance>

<instance id="canal.n.19" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="canal.n.19" senseid="canal.2"/>
<context>
<target>Los agricultores limpian el <head>canal</head> de riego antes de la primavera.</target>
</context>
</instance>

<instance id="canal.n.20" docsrc="sample">
<answer instance="canal.n.20" senseid="canal.2"/>
<context>
<target>Abrieron <head>canales</head> de desagüe para secar la laguna.</target>
</context>
</instance>

<instance id="canal.n.21" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="canal.n.21" senseid="canal.3"/>
<context>
<target>El teléfono sigue siendo el <head>canal</head> de atención que prefieren los clientes mayores.</target>
</context>
</instance>

<instance id="canal.n.22" docsrc="sample">
<answer instance="canal.n.22" senseid="canal.2"/>
<context>
<target>Hay un camino de chopos que sigue la orilla del <head>canal</head>.</target>
</context>
</instance>

<instance id="canal.n.23" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="canal.n.23" senseid="canal.2"/>
<context>
<target>El <head>canal</head> lleva el agua del pantano hasta las huertas.</target>
</context>
</instance>

<instance id="canal.n.24" docsrc="sample">
<answer instance="canal.n.24" senseid="canal.3"/>
<context>
<target>La empresa ha creado un <head>canal</head> confidencial para recibir denuncias.</target>
</context>
</instance>

<instance id="canal.n.25" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.25" senseid="canal.1"/>
<context>
<target>El <head>canal</head> infantil retiró el anuncio tras las quejas de los espectadores.</target>
</context>
</instance>

<instance id="canal.n.26" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.26" senseid="canal.1"/>
<context>
<target>Un <head>canal</head> de pago ha comprado los derechos de la liga.</target>
</context>
</instance>

<instance id="canal.n.27" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.27" senseid="canal.1"/>
<context>
<target>El Gobierno concederá licencias para cuatro nuevos <head>canales</head> de televisión.</target>
</context>
</instance>

<instance id="canal.n.28" docsrc="sample">
<answer instance="canal.n.28" senseid="canal.3"/>
<context>
<target>Los sindicatos dan por roto todo <head>canal</head> de comunicación con la dirección.</target>
</context>
</instance>

<instance id="canal.n.29" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.29" senseid="canal.1"/>
<context>
<previous>Las deudas eran ya impagables.</previous>
<target>El <head>canal</head> local dejó de emitir a medianoche.</target>
</context>
</instance>

<instance id="canal.n.30" docsrc="sample">
<answer instance="canal.n.30" senseid="canal.1"/>
<context>
<target>¿En qué <head>canal</head> ponen la película?</target>
</context>
</instance>

<instance id="canal.n.31" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.31" senseid="canal.1"/>
<context>
<target>Todos los <head>canales</head> interrumpieron sus programas para dar el discurso en directo.</target>
</context>
</instance>

<instance id="canal.n.32" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="canal.n.32" senseid="canal.3"/>
<context>
<target>Los pequeños productores buscan <head>canales</head> de distribución sin intermediarios.</target>
</context>
</instance>

<instance id="canal.n.33" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.33" senseid="canal.1"/>
<context>
<target>Un <head>canal</head> de noticias difundió las primeras imágenes del rescate.</target>
</context>
</instance>

<instance id="canal.n.34" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.34" senseid="canal.1"/>
<context>
<target>Sube un vídeo a su <head>canal</head> cada martes.</target>
</context>
</instance>

<instance id="canal.n.35" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="canal.n.35" senseid="canal.3"/>
<context>
<target>La ayuda llegará a través de <head>canales</head> humanitarios independientes.</target>
</context>
</instance>

<instance id="canal.n.36" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="canal.n.36" senseid="canal.2"/>
<context>
<previous>El molino lleva un siglo parado.</previous>
<target>Por su <head>canal</head>, sin embargo, sigue corriendo el agua.</target>
</context>
</instance>

<instance id="canal.n.37" docsrc="sample">
<answer instance="canal.n.37" senseid="canal.3"/>
<context>
<target>Los vecinos reclaman nuevos <head>canales</head> de participación en las decisiones del barrio.</target>
</context>
</instance>

<instance id="canal.n.38" docsrc="sample">
<answer instance="canal.n.38" senseid="canal.2"/>
<context>
<target>Las lluvias desbordaron el <head>canal</head> e inundaron los arrozales.</target>
</context>
</instance>

<instance id="canal.n.39" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.39" senseid="canal.1"/>
<context>
<target>El paquete básico incluye sesenta <head>canales</head> por cable.</target>
</context>
</instance>

<instance id="canal.n.40" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="canal.n.40" senseid="canal.3"/>
<context>
<target>La tienda en línea es ya el principal <head>canal</head> de venta de la marca.</target>
</context>
</instance>

<instance id="canal.n.41" docsrc="sample">
<answer instance="canal.n.41" senseid="canal.1"/>
<context>
<target>La telenovela convirtió al <head>canal</head> en líder de audiencia.</target>
</context>
</instance>

<instance id="canal.n.42" docsrc="sample">
<answer instance="canal.n.42" senseid="canal.2"/>
<context>
<previous>La sequía ha bajado el nivel de los lagos.</previous>
<target>Cada día cruzan menos buques el <head>canal</head> de Panamá.</target>
<following>Las navieras buscan ya otras rutas.</following>
</context>
</instance>

<instance id="canal.n.43" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="canal.n.43" senseid="canal.3"/>
<context>
<target>El banco quiere que sus clientes usen más los <head>canales</head> digitales.</target>
</context>
</instance>

<instance id="canal.n.44" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="canal.n.44" senseid="canal.2"/>
<context>
<target>El velero esperó a la marea alta para navegar por el <head>canal</head>.</target>
</context>
</instance>

<instance id="canal.n.45" docsrc="sample">
<answer instance="canal.n.45" senseid="canal.3"/>
<context>
<target>Los dos gobiernos mantienen abierto un <head>canal</head> de diálogo.</target>
</context>
</instance>

<instance id="canal.n.46" docsrc="sample">
<answer instance="canal.n.46" senseid="canal.1"/>
<context>
<previous>La entrevista se grabó hace un mes.</previous>
<target>El <head>canal</head> decidió no emitirla hasta después del juicio.</target>
<following>Los periodistas de la casa protestaron por escrito.</following>
</context>
</instance>

<instance id="canal.n.47" docsrc="sample">
<answer instance="canal.n.47" senseid="canal.1"/>
<context>
<target>Los informativos del <head>canal</head> autonómico son los más vistos de la región.</target>
</context>
</instance>

<instance id="canal.n.48" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="canal.n.48" senseid="canal.2"/>
<context>
<target>Los romanos excavaron un <head>canal</head> en la roca para desviar el río.</target>
</context>
</instance>

<instance id="canal.n.49" docsrc="sample">
<answer instance="canal.n.49" senseid="canal.3"/>
<context>
<previous>Circulan muchos rumores.</previous>
<target>Las autoridades piden informarse solo por los <head>canales</head> oficiales.</target>
</context>
</instance>

<instance id="canal.n.50" docsrc="sample">
<answer instance="canal.n.50" senseid="canal.2"/>
<context>
<target>Aparecieron cientos de peces muertos en las aguas del <head>canal</head>.</target>
</context>
</instance>

<instance id="canal.n.51" docsrc="sample">
<answer instance="canal.n.51" senseid="canal.1"/>
<context>
<target>El ministro hizo esas declaraciones a un <head>canal</head> de televisión extranjero.</target>
</context>
</instance>

<instance id="canal.n.52" docsrc="sample">
<answer instance="canal.n.52" senseid="canal.1"/>
<context>
<target>Los <head>canales</head> privados de televisión perdieron audiencia el mes pasado.</target>
</context>
</instance>

<instance id="canal.n.53" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.53" senseid="canal.1"/>
<context>
<target>Tras la tormenta hubo que volver a sintonizar los <head>canales</head> del televisor.</target>
</context>
</instance>

<instance id="canal.n.54" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="canal.n.54" senseid="canal.2"/>
<context>
<target>Habrá que dragar el <head>canal</head> de acceso al puerto.</target>
</context>
</instance>

<instance id="canal.n.55" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="canal.n.55" senseid="canal.2"/>
<context>
<target>Un carguero encalló en el <head>canal</head> y bloqueó el paso de los demás barcos.</target>
</context>
</instance>

<instance id="canal.n.56" docsrc="sample">
<answer instance="canal.n.56" senseid="canal.3"/>
<context>
<target>Faltan <head>canales</head> de comunicación entre las familias y el colegio.</target>
</context>
</instance>

<instance id="canal.n.57" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.57" senseid="canal.1"/>
<context>
<target>Cambia de <head>canal</head>, que empiezan las noticias.</target>
</context>
</instance>

<instance id="canal.n.58" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.58" senseid="canal.1"/>
<context>
<target>El <head>canal</head> retransmitió la gala sin cortes publicitarios.</target>
</context>
</instance>

<instance id="canal.n.59" docsrc="sample">
<answer instance="canal.n.59" senseid="canal.2"/>
<context>
<target>Una red de <head>canales</head> y acequias reparte el agua por todo el valle.</target>
</context>
</instance>

<instance id="canal.n.60" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.60" senseid="canal.1"/>
<context>
<target>Trabajó de cámara en un <head>canal</head> deportivo antes de dirigir cine.</target>
</context>
</instance>

<instance id="canal.n.61" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="canal.n.61" senseid="canal.2"/>
<context>
<target>Las obras del <head>canal</head> que unirá los dos ríos durarán seis años.</target>
</context>
</instance>

</lexelt>

<lexelt item="ganar.v">

<instance id="ganar.v.1" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="ganar.v.1" senseid="ganar.1"/>
<context>
<target>El equipo <head>ganó</head> el partido por tres goles a uno.</target>
</context>
</instance>

<instance id="ganar.v.2" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="ganar.v.2" senseid="ganar.1"/>
<context>
<target>El aspirante <head>ganó</head> el combate a los puntos.</target>
</context>
</instance>

<instance id="ganar.v.3" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="ganar.v.3" senseid="ganar.1"/>
<context>
<target>Perdieron muchas batallas antes de <head>ganar</head> la primera.</target>
</context>
</instance>

<instance id="ganar.v.4" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="ganar.v.4" senseid="ganar.1"/>
<context>
<target>La atleta ha <head>ganado</head> dos medallas de oro en el campeonato.</target>
</context>
</instance>

<instance id="ganar.v.5" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="ganar.v.5" senseid="ganar.2"/>
<context>
<target>El futbolista <head>ganará</head> seis millones de euros por temporada.</target>
</context>
</instance>

<instance id="ganar.v.6" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="ganar.v.6" senseid="ganar.2"/>
<context>
<target>En la vendimia <head>ganábamos</head> cincuenta euros al día.</target>
</context>
</instance>

<instance id="ganar.v.7" docsrc="sample">
<cat scheme="ANPA" code="TRI:SUCESOS"/>
<cat scheme="IPTC" code="02000000"/>
<answer instance="ganar.v.7" senseid="ganar.1"/>
<context>
<target>Los vecinos <head>ganaron</head> el juicio contra la constructora.</target>
</context>
</instance>

<instance id="ganar.v.8" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="ganar.v.8" senseid="ganar.2"/>
<context>
<target>Las mujeres siguen <head>ganando</head> menos que los hombres por el mismo trabajo.</target>
</context>
</instance>

<instance id="ganar.v.9" docsrc="sample">
<answer instance="ganar.v.9" senseid="ganar.1"/>
<context>
<target>Aunque <head>ganara</head> las primarias, le costaría unir al partido.</target>
</context>
</instance>

<instance id="ganar.v.10" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="ganar.v.10" senseid="ganar.3"/>
<context>
<target>Con los años, su prosa ha <head>ganado</head> en claridad.</target>
</context>
</instance>

<instance id="ganar.v.11" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="ganar.v.11" senseid="ganar.1"/>
<context>
<target>Nunca habíamos <head>ganado</head> en ese estadio.</target>
</context>
</instance>

<instance id="ganar.v.12" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="ganar.v.12" senseid="ganar.1"/>
<context>
<target>Ningún ejército podía <head>ganar</head> aquella guerra en invierno.</target>
</context>
</instance>

<instance id="ganar.v.13" docsrc="sample">
<answer instance="ganar.v.13" senseid="ganar.2"/>
<context>
<target>El pan hay que <head>ganárselo</head> trabajando, repetía mi padre.</target>
</context>
</instance>

<instance id="ganar.v.14" docsrc="sample">
<answer instance="ganar.v.14" senseid="ganar.1"/>
<context>
<target>Mi abuela siempre me <head>gana</head> al ajedrez.</target>
</context>
</instance>

<instance id="ganar.v.15" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="ganar.v.15" senseid="ganar.3"/>
<context>
<target>El abogado pidió otro informe solo para <head>ganar</head> tiempo.</target>
</context>
</instance>

<instance id="ganar.v.16" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="ganar.v.16" senseid="ganar.2"/>
<context>
<target>Ha <head>ganado</head> mucho dinero invirtiendo en bolsa.</target>
</context>
</instance>

<instance id="ganar.v.17" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="ganar.v.17" senseid="ganar.1"/>
<context>
<target>El coro del instituto <head>ganó</head> el concurso nacional.</target>
</context>
</instance>

<instance id="ganar.v.18" docsrc="sample">
<answer instance="ganar.v.18" senseid="ganar.2"/>
<context>
<previous>La cosecha ha sido excelente.</previous>
<target>Pero con estos precios el agricultor solo <head>gana</head> unos céntimos por kilo.</target>
<following>Muchos dejarán la fruta en el árbol.</following>
</context>
</instance>

<instance id="ganar.v.19" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="ganar.v.19" senseid="ganar.3"/>
<context>
<target>Hizo unas prácticas para <head>ganar</head> experiencia.</target>
</context>
</instance>

<instance id="ganar.v.20" docsrc="sample">
<answer instance="ganar.v.20" senseid="ganar.2"/>
<context>
<target>Quienes <head>ganen</head> menos del salario mínimo no pagarán el impuesto.</target>
</context>
</instance>

<instance id="ganar.v.21" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="ganar.v.21" senseid="ganar.2"/>
<context>
<target>En la capital <head>ganarías</head> un sueldo mejor, pero lo gastarías en vivienda.</target>
</context>
</instance>

<instance id="ganar.v.22" docsrc="sample">
<answer instance="ganar.v.22" senseid="ganar.3"/>
<context>
<target>La maestra tardó poco en <head>ganarse</head> la confianza de los alumnos.</target>
</context>
</instance>

<instance id="ganar.v.23" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="ganar.v.23" senseid="ganar.2"/>
<context>
<target>Los directivos <head>ganan</head> cuarenta veces el sueldo de un empleado.</target>
</context>
</instance>

<instance id="ganar.v.24" docsrc="sample">
<answer instance="ganar.v.24" senseid="ganar.1"/>
<context>
<previous>El entrenador no quiso buscar excusas.</previous>
<target>Nos <head>ganaron</head> porque jugaron mejor, dijo.</target>
</context>
</instance>

<instance id="ganar.v.25" docsrc="sample">
<answer instance="ganar.v.25" senseid="ganar.1"/>
<context>
<target>Es el único club que ha <head>ganado</head> la copa tres veces seguidas.</target>
</context>
</instance>

<instance id="ganar.v.26" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="ganar.v.26" senseid="ganar.3"/>
<context>
<target>El tren <head>ganaba</head> velocidad a medida que dejaba atrás la estación.</target>
</context>
</instance>

<instance id="ganar.v.27" docsrc="sample">
<answer instance="ganar.v.27" senseid="ganar.1"/>
<context>
<target>La oposición <head>ganará</head> las elecciones si se cumplen los sondeos.</target>
</context>
</instance>

<instance id="ganar.v.28" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="ganar.v.28" senseid="ganar.3"/>
<context>
<target>El avión fue <head>ganando</head> altura sobre la bahía.</target>
</context>
</instance>

<instance id="ganar.v.29" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="ganar.v.29" senseid="ganar.1"/>
<context>
<target>Para <head>ganar</head> la liga hay que ser regular todo el año.</target>
</context>
</instance>

<instance id="ganar.v.30" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="ganar.v.30" senseid="ganar.1"/>
<context>
<target><head>Gana</head> la partida quien se queda antes sin cartas.</target>
</context>
</instance>

<instance id="ganar.v.31" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="ganar.v.31" senseid="ganar.2"/>
<context>
<target>Una enfermera <head>gana</head> aquí menos de dos mil euros al mes.</target>
</context>
</instance>

<instance id="ganar.v.32" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="ganar.v.32" senseid="ganar.2"/>
<context>
<target>El banco <head>ganó</head> novecientos millones en el primer semestre.</target>
</context>
</instance>

<instance id="ganar.v.33" docsrc="sample">
<answer instance="ganar.v.33" senseid="ganar.1"/>
<context>
<target>El piloto salió último y acabó <head>ganando</head> la carrera.</target>
</context>
</instance>

<instance id="ganar.v.34" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="ganar.v.34" senseid="ganar.3"/>
<context>
<previous>Los meteorólogos vigilan su trayectoria.</previous>
<target>La tormenta <head>ganará</head> intensidad al acercarse a la costa.</target>
</context>
</instance>

<instance id="ganar.v.35" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="ganar.v.35" senseid="ganar.3"/>
<context>
<target>Poco a poco se <head>ganó</head> el respeto de sus compañeros.</target>
</context>
</instance>

<instance id="ganar.v.36" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="ganar.v.36" senseid="ganar.2"/>
<context>
<target>Emigró para <head>ganar</head> dinero y volver al cabo de unos años.</target>
</context>
</instance>

<instance id="ganar.v.37" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="ganar.v.37" senseid="ganar.3"/>
<context>
<target>Al tirar el tabique <head>ganamos</head> espacio y luz.</target>
</context>
</instance>

<instance id="ganar.v.38" docsrc="sample">
<answer instance="ganar.v.38" senseid="ganar.2"/>
<context>
<target>Se <head>ganaban</head> la vida vendiendo pescado de puerta en puerta.</target>
</context>
</instance>

<instance id="ganar.v.39" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="ganar.v.39" senseid="ganar.1"/>
<context>
<target>El torneo se le resistía y por fin consiguió <head>ganarlo</head> a los treinta y cinco años.</target>
</context>
</instance>

<instance id="ganar.v.40" docsrc="sample">
<answer instance="ganar.v.40" senseid="ganar.1"/>
<context>
<target>¡Que <head>gane</head> el mejor!</target>
</context>
</instance>

<instance id="ganar.v.41" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="ganar.v.41" senseid="ganar.1"/>
<context>
<target>No basta con empatar: necesitan <head>ganarle</head> al líder en su campo.</target>
</context>
</instance>

<instance id="ganar.v.42" docsrc="sample">
<answer instance="ganar.v.42" senseid="ganar.3"/>
<context>
<target>La bicicleta <head>gana</head> terreno al coche en las ciudades medianas.</target>
</context>
</instance>

<instance id="ganar.v.43" docsrc="sample">
<answer instance="ganar.v.43" senseid="ganar.3"/>
<context>
<target>El guiso <head>gana</head> en sabor si reposa una noche.</target>
</context>
</instance>

<instance id="ganar.v.44" docsrc="sample">
<answer instance="ganar.v.44" senseid="ganar.3"/>
<context>
<target>La idea de adelantar los comicios <head>gana</head> fuerza dentro del Gobierno.</target>
</context>
</instance>

<instance id="ganar.v.45" docsrc="sample">
<answer instance="ganar.v.45" senseid="ganar.1"/>
<context>
<target>El sí <head>ganó</head> el referéndum en todas las provincias.</target>
</context>
</instance>

<instance id="ganar.v.46" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="ganar.v.46" senseid="ganar.1"/>
<context>
<target>Si <head>ganamos</head> el domingo, jugaremos la final.</target>
</context>
</instance>

<instance id="ganar.v.47" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="ganar.v.47" senseid="ganar.1"/>
<context>
<target>La película <head>ganó</head> cinco premios en el festival.</target>
</context>
</instance>

<instance id="ganar.v.48" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="ganar.v.48" senseid="ganar.3"/>
<context>
<target>Las marcas blancas <head>ganan</head> popularidad entre los jóvenes.</target>
</context>
</instance>

<instance id="ganar.v.49" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="ganar.v.49" senseid="ganar.2"/>
<context>
<target>La compañía espera <head>ganar</head> un diez por ciento más gracias a las ventas en el exterior.</target>
</context>
</instance>

<instance id="ganar.v.50" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="ganar.v.50" senseid="ganar.1"/>
<context>
<previous>El puerto final rompió el pelotón.</previous>
<target>La ciclista <head>ganó</head> la etapa con dos minutos de ventaja.</target>
<following>Mañana saldrá vestida de líder.</following>
</context>
</instance>

<instance id="ganar.v.51" docsrc="sample">
<answer instance="ganar.v.51" senseid="ganar.1"/>
<context>
<target>Las campeonas <head>ganaron</head> la final sin ceder un solo set.</target>
</context>
</instance>

<instance id="ganar.v.52" docsrc="sample">
<answer instance="ganar.v.52" senseid="ganar.2"/>
<context>
<target>Con lo que <head>ganaba</head> de camarero apenas pagaba el alquiler.</target>
</context>
</instance>

<instance id="ganar.v.53" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="ganar.v.53" senseid="ganar.2"/>
<context>
<previous>Compró los terrenos cuando nadie los quería.</previous>
<target>Al venderlos <head>ganó</head> una fortuna.</target>
</context>
</instance>

<instance id="ganar.v.54" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="ganar.v.54" senseid="ganar.1"/>
<context>
<target>Su segunda novela <head>ganó</head> el premio de la crítica.</target>
</context>
</instance>

<instance id="ganar.v.55" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="ganar.v.55" senseid="ganar.2"/>
<context>
<target>Da clases particulares para <head>ganarse</head> un sobresueldo.</target>
</context>
</instance>

<instance id="ganar.v.56" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="ganar.v.56" senseid="ganar.1"/>
<context>
<target>Los visitantes <head>ganaban</head> por veinte puntos al llegar al descanso.</target>
</context>
</instance>

<instance id="ganar.v.57" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="ganar.v.57" senseid="ganar.1"/>
<context>
<target>Te <head>gané</head> la apuesta, así que pagas tú la cena.</target>
</context>
</instance>

<instance id="ganar.v.58" docsrc="sample">
<answer instance="ganar.v.58" senseid="ganar.2"/>
<context>
<target>¿Cuánto <head>ganas</head> en tu nuevo empleo?</target>
</context>
</instance>

<instance id="ganar.v.59" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="ganar.v.59" senseid="ganar.1"/>
<context>
<target>El candidato <head>ganó</head> por apenas trescientos votos.</target>
</context>
</instance>

<instance id="ganar.v.60" docsrc="sample">
<answer instance="ganar.v.60" senseid="ganar.1"/>
<context>
<target>¿Quién va <head>ganando</head> el partido?</target>
</context>
</instance>

<instance id="ganar.v.61" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="ganar.v.61" senseid="ganar.3"/>
<context>
<target>El bebé ha <head>ganado</head> peso desde la última revisión.</target>
</context>
</instance>

<instance id="ganar.v.62" docsrc="sample">
<answer instance="ganar.v.62" senseid="ganar.2"/>
<context>
<target>Se <head>gana</head> la vida arreglando bicicletas.</target>
</context>
</instance>

</lexelt>

<lexelt item="natural.a">

<instance id="natural.a.1" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="natural.a.1" senseid="natural.1"/>
<context>
<target>El parque <head>natural</head> alberga la mayor colonia de buitres de la región.</target>
</context>
</instance>

<instance id="natural.a.2" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="natural.a.2" senseid="natural.2"/>
<context>
<target>Enfadarse es una reacción <head>natural</head> ante una injusticia.</target>
</context>
</instance>

<instance id="natural.a.3" docsrc="sample">
<answer instance="natural.a.3" senseid="natural.3"/>
<context>
<target>El nuevo portero, de veintitrés años y <head>natural</head> de Rosario, firmó ayer.</target>
</context>
</instance>

<instance id="natural.a.4" docsrc="sample">
<answer instance="natural.a.4" senseid="natural.1"/>
<context>
<target>El precio del gas <head>natural</head> se ha duplicado en un año.</target>
</context>
</instance>

<instance id="natural.a.5" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="natural.a.5" senseid="natural.1"/>
<context>
<target>La reserva <head>natural</head> limita las visitas en época de cría.</target>
</context>
</instance>

<instance id="natural.a.6" docsrc="sample">
<answer instance="natural.a.6" senseid="natural.2"/>
<context>
<target>Nada más <head>natural</head> que pedir ayuda cuando uno no puede más.</target>
</context>
</instance>

<instance id="natural.a.7" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="natural.a.7" senseid="natural.3"/>
<context>
<target>La poeta era <head>natural</head> de un pueblo de Teruel.</target>
</context>
</instance>

<instance id="natural.a.8" docsrc="sample">
<answer instance="natural.a.8" senseid="natural.3"/>
<context>
<target>Sus padres, <head>naturales</head> de Asturias, emigraron a Cuba en un vapor.</target>
</context>
</instance>

<instance id="natural.a.9" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="natural.a.9" senseid="natural.2"/>
<context>
<target>Como es <head>natural</head>, los padres querían conocer todos los detalles.</target>
</context>
</instance>

<instance id="natural.a.10" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="natural.a.10" senseid="natural.1"/>
<context>
<target>La isla atrae a los viajeros por la belleza de su entorno <head>natural</head>.</target>
</context>
</instance>

<instance id="natural.a.11" docsrc="sample">
<answer instance="natural.a.11" senseid="natural.1"/>
<context>
<target>Prefiero las fibras <head>naturales</head>, como el lino o la lana, a las sintéticas.</target>
</context>
</instance>

<instance id="natural.a.12" docsrc="sample">
<answer instance="natural.a.12" senseid="natural.1"/>
<context>
<target>El humedal actúa como una barrera <head>natural</head> contra las inundaciones.</target>
</context>
</instance>

<instance id="natural.a.13" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="natural.a.13" senseid="natural.3"/>
<context>
<target><head>Natural</head> de Cádiz, el pintor se instaló muy joven en París.</target>
</context>
</instance>

<instance id="natural.a.14" docsrc="sample">
<answer instance="natural.a.14" senseid="natural.1"/>
<context>
<target>La Luna es el único satélite <head>natural</head> de la Tierra.</target>
</context>
</instance>

<instance id="natural.a.15" docsrc="sample">
<answer instance="natural.a.15" senseid="natural.2"/>
<context>
<target>Como era <head>natural</head>, la afición recibió el fichaje con recelo.</target>
</context>
</instance>

<instance id="natural.a.16" docsrc="sample">
<answer instance="natural.a.16" senseid="natural.3"/>
<context>
<target>Casi todos los marineros eran <head>naturales</head> de la misma aldea.</target>
</context>
</instance>

<instance id="natural.a.17" docsrc="sample">
<cat scheme="ANPA" code="TRI:SUCESOS"/>
<cat scheme="IPTC" code="02000000"/>
<answer instance="natural.a.17" senseid="natural.3"/>
<context>
<target>El testigo declaró ser <head>natural</head> de Soria y vecino de Madrid.</target>
</context>
</instance>

<instance id="natural.a.18" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="natural.a.18" senseid="natural.1"/>
<context>
<target>La bahía es un puerto <head>natural</head> protegido de todos los vientos.</target>
</context>
</instance>

<instance id="natural.a.19" docsrc="sample">
<answer instance="natural.a.19" senseid="natural.1"/>
<context>
<target>La ley protege el patrimonio <head>natural</head> y la biodiversidad.</target>
</context>
</instance>

<instance id="natural.a.20" docsrc="sample">
<answer instance="natural.a.20" senseid="natural.3"/>
<context>
<target>El detenido, <head>natural</head> de Zamora, tiene cuarenta y dos años.</target>
</context>
</instance>

<instance id="natural.a.21" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="natural.a.21" senseid="natural.1"/>
<context>
<target>Las mariquitas son enemigos <head>naturales</head> del pulgón.</target>
</context>
</instance>

<instance id="natural.a.22" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="natural.a.22" senseid="natural.1"/>
<context>
<previous>El eclipse durará cuatro minutos.</previous>
<target>Miles de personas viajarán para contemplar este fenómeno <head>natural</head>.</target>
<following>Los hoteles están llenos desde enero.</following>
</context>
</instance>

<instance id="natural.a.23" docsrc="sample">
<answer instance="natural.a.23" senseid="natural.1"/>
<context>
<target>Desconfía de los remedios <head>naturales</head> que prometen curarlo todo.</target>
</context>
</instance>

<instance id="natural.a.24" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="natural.a.24" senseid="natural.1"/>
<context>
<target>El incendio se debió a causas <head>naturales</head>: lo provocó un rayo.</target>
</context>
</instance>

<instance id="natural.a.25" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="natural.a.25" senseid="natural.1"/>
<context>
<target>Del manantial brota agua mineral <head>natural</head> a doce grados.</target>
</context>
</instance>

<instance id="natural.a.26" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="natural.a.26" senseid="natural.2"/>
<context>
<target>Los celos entre hermanos son algo <head>natural</head> a esa edad.</target>
</context>
</instance>

<instance id="natural.a.27" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="natural.a.27" senseid="natural.1"/>
<context>
<target>Nos bañamos en unas piscinas <head>naturales</head> que el río ha excavado en la roca.</target>
</context>
</instance>

<instance id="natural.a.28" docsrc="sample">
<answer instance="natural.a.28" senseid="natural.1"/>
<context>
<target>El club cambiará el césped artificial por hierba <head>natural</head>.</target>
</context>
</instance>

<instance id="natural.a.29" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="natural.a.29" senseid="natural.1"/>
<context>
<target>Añada un yogur <head>natural</head> y dos cucharadas de miel.</target>
</context>
</instance>

<instance id="natural.a.30" docsrc="sample">
<answer instance="natural.a.30" senseid="natural.1"/>
<context>
<target>El queso madura seis meses en cuevas <head>naturales</head>.</target>
</context>
</instance>

<instance id="natural.a.31" docsrc="sample">
<answer instance="natural.a.31" senseid="natural.3"/>
<context>
<target>Los dos heridos son <head>naturales</head> de Lugo y viajaban en el mismo coche.</target>
</context>
</instance>

<instance id="natural.a.32" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="natural.a.32" senseid="natural.1"/>
<context>
<target>La urbanización amenaza uno de los últimos espacios <head>naturales</head> de la costa.</target>
</context>
</instance>

<instance id="natural.a.33" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="natural.a.33" senseid="natural.2"/>
<context>
<previous>Los socios discuten a menudo.</previous>
<target>Es lógico y <head>natural</head> que haya diferencias, dijo la portavoz.</target>
<following>Negó que peligre el acuerdo.</following>
</context>
</instance>

<instance id="natural.a.34" docsrc="sample">
<answer instance="natural.a.34" senseid="natural.2"/>
<context>
<target>Con sueldos tan bajos, resulta <head>natural</head> que los jóvenes se marchen.</target>
</context>
</instance>

<instance id="natural.a.35" docsrc="sample">
<answer instance="natural.a.35" senseid="natural.3"/>
<context>
<target>El premio recayó en un joven compositor <head>natural</head> de Medellín.</target>
</context>
</instance>

<instance id="natural.a.36" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="natural.a.36" senseid="natural.1"/>
<context>
<target>Desayuno siempre un zumo <head>natural</head> de naranja.</target>
</context>
</instance>

<instance id="natural.a.37" docsrc="sample">
<answer instance="natural.a.37" senseid="natural.1"/>
<context>
<target>La selección <head>natural</head> favorece a los animales mejor camuflados.</target>
</context>
</instance>

<instance id="natural.a.38" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="natural.a.38" senseid="natural.2"/>
<context>
<target>Lo <head>natural</head> es que los hijos acaben llevando la contraria a sus padres.</target>
</context>
</instance>

<instance id="natural.a.39" docsrc="sample">
<answer instance="natural.a.39" senseid="natural.1"/>
<context>
<target>El museo de ciencias <head>naturales</head> expone el esqueleto de una ballena.</target>
</context>
</instance>

<instance id="natural.a.40" docsrc="sample">
<answer instance="natural.a.40" senseid="natural.2"/>
<context>
<target>Las dudas son <head>naturales</head> y hasta lógicas al empezar un trabajo.</target>
</context>
</instance>

<instance id="natural.a.41" docsrc="sample">
<answer instance="natural.a.41" senseid="natural.1"/>
<context>
<previous>El piso es pequeño, pero está bien orientado.</previous>
<target>Todas las habitaciones tienen luz <head>natural</head>.</target>
</context>
</instance>

<instance id="natural.a.42" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="natural.a.42" senseid="natural.2"/>
<context>
<target>Tras tantos años de amistad, asociarse fue el paso <head>natural</head>.</target>
</context>
</instance>

<instance id="natural.a.43" docsrc="sample">
<answer instance="natural.a.43" senseid="natural.3"/>
<context>
<target>La nueva ministra, <head>natural</head> de Valparaíso, es ingeniera de formación.</target>
</context>
</instance>

<instance id="natural.a.44" docsrc="sample">
<answer instance="natural.a.44" senseid="natural.2"/>
<context>
<target>Después de semejante derrota, lo <head>natural</head> sería dimitir.</target>
</context>
</instance>

<instance id="natural.a.45" docsrc="sample">
<answer instance="natural.a.45" senseid="natural.1"/>
<context>
<target>La crema está elaborada con ingredientes <head>naturales</head>, sin conservantes.</target>
</context>
</instance>

<instance id="natural.a.46" docsrc="sample">
<answer instance="natural.a.46" senseid="natural.1"/>
<context>
<target>¿Esas flores son <head>naturales</head> o de plástico?</target>
</context>
</instance>

<instance id="natural.a.47" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="natural.a.47" senseid="natural.2"/>
<context>
<previous>Llevaba veinte horas conduciendo.</previous>
<target>Era <head>natural</head> que se le cerraran los ojos.</target>
</context>
</instance>

<instance id="natural.a.48" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="natural.a.48" senseid="natural.2"/>
<context>
<target>Le pareció lo más <head>natural</head> del mundo quedarse a cenar.</target>
</context>
</instance>

<instance id="natural.a.49" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="natural.a.49" senseid="natural.2"/>
<context>
<target>Me parece muy <head>natural</head> que quiera vivir sola.</target>
</context>
</instance>

<instance id="natural.a.50" docsrc="sample">
<answer instance="natural.a.50" senseid="natural.1"/>
<context>
<target>Los terremotos y otros desastres <head>naturales</head> causaron pérdidas millonarias.</target>
</context>
</instance>

<instance id="natural.a.51" docsrc="sample">
<answer instance="natural.a.51" senseid="natural.1"/>
<context>
<target>Los linces criados en cautividad serán devueltos a su medio <head>natural</head>.</target>
</context>
</instance>

<instance id="natural.a.52" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="natural.a.52" senseid="natural.1"/>
<context>
<target>La tala destruye el hábitat <head>natural</head> de muchas especies.</target>
</context>
</instance>

<instance id="natural.a.53" docsrc="sample">
<answer instance="natural.a.53" senseid="natural.2"/>
<context>
<target>Es <head>natural</head> sentir miedo ante lo desconocido.</target>
</context>
</instance>

<instance id="natural.a.54" docsrc="sample">
<answer instance="natural.a.54" senseid="natural.1"/>
<context>
<target>Tiñen la lana con colorantes <head>naturales</head> extraídos de plantas.</target>
</context>
</instance>

<instance id="natural.a.55" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="natural.a.55" senseid="natural.2"/>
<context>
<target>Todos encontraron <head>natural</head> que heredara el taller la hija mayor.</target>
</context>
</instance>

<instance id="natural.a.56" docsrc="sample">
<answer instance="natural.a.56" senseid="natural.3"/>
<context>
<previous>Encontramos la partida de bautismo.</previous>
<target>Mi bisabuelo era <head>natural</head> de Oaxaca e hijo de labradores.</target>
</context>
</instance>

<instance id="natural.a.57" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="natural.a.57" senseid="natural.2"/>
<context>
<target>Es <head>natural</head> que estés nervioso antes del examen.</target>
</context>
</instance>

<instance id="natural.a.58" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="natural.a.58" senseid="natural.2"/>
<context>
<target>¿No es <head>natural</head> que una madre se preocupe?</target>
</context>
</instance>

<instance id="natural.a.59" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="natural.a.59" senseid="natural.1"/>
<context>
<target>La cordillera forma una frontera <head>natural</head> entre los dos países.</target>
</context>
</instance>

<instance id="natural.a.60" docsrc="sample">
<cat scheme="ANPA" code="TRI:SUCESOS"/>
<cat scheme="IPTC" code="02000000"/>
<answer instance="natural.a.60" senseid="natural.3"/>
<context>
<target>La víctima, una mujer <head>natural</head> de Ecuador, residía en la ciudad desde niña.</target>
</context>
</instance>

<instance id="natural.a.61" docsrc="sample">
<answer instance="natural.a.61" senseid="natural.1"/>
<context>
<target>El país vive de exportar sus recursos <head>naturales</head>.</target>
</context>
</instance>

</lexelt>

<lexelt item="partido.n">

<instance id="partido.n.1" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.1" senseid="partido.1"/>
<context>
<target>El <head>partido</head> elegirá a su candidata en un congreso extraordinario.</target>
</context>
</instance>

<instance id="partido.n.2" docsrc="sample">
<answer instance="partido.n.2" senseid="partido.2"/>
<context>
<target>Mi hija tiene <head>partido</head> de baloncesto todos los sábados por la mañana.</target>
</context>
</instance>

<instance id="partido.n.3" docsrc="sample">
<answer instance="partido.n.3" senseid="partido.1"/>
<context>
<target>El líder del <head>partido</head> conservador prometió bajar los impuestos.</target>
</context>
</instance>

<instance id="partido.n.4" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="partido.n.4" senseid="partido.2"/>
<context>
<target>El equipo lleva nueve <head>partidos</head> sin perder en su estadio.</target>
</context>
</instance>

<instance id="partido.n.5" docsrc="sample">
<answer instance="partido.n.5" senseid="partido.1"/>
<context>
<target>La senadora fue expulsada del <head>partido</head> por romper la disciplina de voto.</target>
</context>
</instance>

<instance id="partido.n.6" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="partido.n.6" senseid="partido.3"/>
<context>
<target>Este curso enseña a sacarle todo el <head>partido</head> a la cámara del móvil.</target>
</context>
</instance>

<instance id="partido.n.7" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="partido.n.7" senseid="partido.2"/>
<context>
<target>Después del <head>partido</head>, el entrenador felicitó uno por uno a sus jugadores.</target>
</context>
</instance>

<instance id="partido.n.8" docsrc="sample">
<answer instance="partido.n.8" senseid="partido.2"/>
<context>
<target>Perdimos el <head>partido</head> de ida por un gol en propia puerta.</target>
</context>
</instance>

<instance id="partido.n.9" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="partido.n.9" senseid="partido.3"/>
<context>
<target>Tiene talento, pero no sabe sacarse <head>partido</head>.</target>
</context>
</instance>

<instance id="partido.n.10" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="partido.n.10" senseid="partido.2"/>
<context>
<target>La tenista salvó tres bolas de <head>partido</head> en el último set.</target>
</context>
</instance>

<instance id="partido.n.11" docsrc="sample">
<answer instance="partido.n.11" senseid="partido.2"/>
<context>
<target>Al delantero le han caído cuatro <head>partidos</head> de sanción.</target>
</context>
</instance>

<instance id="partido.n.12" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="partido.n.12" senseid="partido.2"/>
<context>
<previous>Llovía sin parar desde el mediodía.</previous>
<target>Aun así, treinta mil aficionados acudieron al <head>partido</head>.</target>
</context>
</instance>

<instance id="partido.n.13" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.13" senseid="partido.1"/>
<context>
<target>¿A qué <head>partido</head> piensas votar?</target>
</context>
</instance>

<instance id="partido.n.14" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="partido.n.14" senseid="partido.2"/>
<context>
<target>Quedamos en un bar para ver el <head>partido</head> de fútbol.</target>
</context>
</instance>

<instance id="partido.n.15" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="partido.n.15" senseid="partido.3"/>
<context>
<target>La comarca no saca <head>partido</head> de su patrimonio, que sigue cerrado al turismo.</target>
</context>
</instance>

<instance id="partido.n.16" docsrc="sample">
<answer instance="partido.n.16" senseid="partido.1"/>
<context>
<target>Los dos grandes <head>partidos</head> negocian en secreto la reforma electoral.</target>
</context>
</instance>

<instance id="partido.n.17" docsrc="sample">
<answer instance="partido.n.17" senseid="partido.1"/>
<context>
<target>Un grupo de vecinos fundó un <head>partido</head> para presentarse a las elecciones municipales.</target>
</context>
</instance>

<instance id="partido.n.18" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="partido.n.18" senseid="partido.2"/>
<context>
<target>Ganaron el <head>partido</head> con un triple en el último segundo.</target>
</context>
</instance>

<instance id="partido.n.19" docsrc="sample">
<answer instance="partido.n.19" senseid="partido.1"/>
<context>
<target>Su <head>partido</head> defiende una república federal.</target>
</context>
</instance>

<instance id="partido.n.20" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.20" senseid="partido.1"/>
<context>
<target>Durante la dictadura, todos los <head>partidos</head> estaban prohibidos.</target>
</context>
</instance>

<instance id="partido.n.21" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.21" senseid="partido.1"/>
<context>
<target>El presidente convocó a los dirigentes de todos los <head>partidos</head> con representación parlamentaria.</target>
</context>
</instance>

<instance id="partido.n.22" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.22" senseid="partido.1"/>
<context>
<target>Los <head>partidos</head> de izquierda acudirán juntos a las urnas.</target>
</context>
</instance>

<instance id="partido.n.23" docsrc="sample">
<answer instance="partido.n.23" senseid="partido.2"/>
<context>
<target>Al campeón le quedan tres <head>partidos</head> para cerrar la temporada invicto.</target>
</context>
</instance>

<instance id="partido.n.24" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.24" senseid="partido.1"/>
<context>
<target>La portavoz del <head>partido</head> evitó responder a las preguntas sobre el pacto.</target>
</context>
</instance>

<instance id="partido.n.25" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="partido.n.25" senseid="partido.3"/>
<context>
<target>La empresa supo sacar <head>partido</head> de la caída de los precios.</target>
</context>
</instance>

<instance id="partido.n.26" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="partido.n.26" senseid="partido.2"/>
<context>
<target>La selección jugará dos <head>partidos</head> amistosos antes del mundial.</target>
</context>
</instance>

<instance id="partido.n.27" docsrc="sample">
<answer instance="partido.n.27" senseid="partido.2"/>
<context>
<target>El <head>partido</head> terminó con empate a dos goles.</target>
</context>
</instance>

<instance id="partido.n.28" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="partido.n.28" senseid="partido.2"/>
<context>
<target>El portero se lesionó a los diez minutos de <head>partido</head>.</target>
</context>
</instance>

<instance id="partido.n.29" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="partido.n.29" senseid="partido.3"/>
<context>
<target>Los especuladores sacaron buen <head>partido</head> del pánico de los ahorradores.</target>
</context>
</instance>

<instance id="partido.n.30" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="partido.n.30" senseid="partido.3"/>
<context>
<target>Con unos estantes altos se le saca mucho <head>partido</head> a una cocina pequeña.</target>
</context>
</instance>

<instance id="partido.n.31" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.31" senseid="partido.1"/>
<context>
<target>La sede del <head>partido</head> amaneció cubierta de pintadas.</target>
</context>
</instance>

<instance id="partido.n.32" docsrc="sample">
<answer instance="partido.n.32" senseid="partido.1"/>
<context>
<previous>La reunión acabó de madrugada.</previous>
<target>La dirección del <head>partido</head> aceptó la dimisión del secretario general.</target>
<following>Una gestora asumirá sus funciones hasta el otoño.</following>
</context>
</instance>

<instance id="partido.n.33" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="partido.n.33" senseid="partido.2"/>
<context>
<target>Un penalti dudoso decidió el <head>partido</head>.</target>
</context>
</instance>

<instance id="partido.n.34" docsrc="sample">
<answer instance="partido.n.34" senseid="partido.2"/>
<context>
<target>Fue un <head>partido</head> bronco, con muchas faltas y pocas ocasiones.</target>
</context>
</instance>

<instance id="partido.n.35" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.35" senseid="partido.1"/>
<context>
<previous>Quedan dos semanas de campaña.</previous>
<target>Los <head>partidos</head> se lanzan ahora a por el voto de los indecisos.</target>
</context>
</instance>

<instance id="partido.n.36" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="partido.n.36" senseid="partido.3"/>
<context>
<target>Para sacar el máximo <head>partido</head> al viaje conviene madrugar.</target>
</context>
</instance>

<instance id="partido.n.37" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.37" senseid="partido.1"/>
<context>
<target>El programa del <head>partido</head> dedica apenas una página a la vivienda.</target>
</context>
</instance>

<instance id="partido.n.38" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="partido.n.38" senseid="partido.2"/>
<context>
<previous>La eliminatoria sigue abierta.</previous>
<target>El <head>partido</head> de vuelta se jugará el miércoles.</target>
<following>A los locales les basta con no encajar.</following>
</context>
</instance>

<instance id="partido.n.39" docsrc="sample">
<answer instance="partido.n.39" senseid="partido.1"/>
<context>
<target>Los militantes del <head>partido</head> decidirán en una consulta si apoyan la coalición.</target>
</context>
</instance>

<instance id="partido.n.40" docsrc="sample">
<answer instance="partido.n.40" senseid="partido.1"/>
<context>
<target>El alcalde ha cambiado de <head>partido</head> tres veces en diez años.</target>
</context>
</instance>

<instance id="partido.n.41" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="partido.n.41" senseid="partido.2"/>
<context>
<target>El <head>partido</head> se fue a la prórroga y luego a los penaltis.</target>
</context>
</instance>

<instance id="partido.n.42" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="partido.n.42" senseid="partido.3"/>
<context>
<target>Mi madre sacaba <head>partido</head> hasta del pan duro.</target>
</context>
</instance>

<instance id="partido.n.43" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.43" senseid="partido.1"/>
<context>
<target>El <head>partido</head> ecologista entra por primera vez en el Parlamento.</target>
</context>
</instance>

<instance id="partido.n.44" docsrc="sample">
<answer instance="partido.n.44" senseid="partido.1"/>
<context>
<target>La nueva ley limita las donaciones a los <head>partidos</head> políticos.</target>
</context>
</instance>

<instance id="partido.n.45" docsrc="sample">
<answer instance="partido.n.45" senseid="partido.2"/>
<context>
<target>El árbitro suspendió el <head>partido</head> por culpa de la niebla.</target>
</context>
</instance>

<instance id="partido.n.46" docsrc="sample">
<answer instance="partido.n.46" senseid="partido.1"/>
<context>
<target>Las bases del <head>partido</head> reclaman unas primarias abiertas.</target>
</context>
</instance>

<instance id="partido.n.47" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.47" senseid="partido.1"/>
<context>
<target>Los <head>partidos</head> minoritarios se quejan de que apenas salen en televisión.</target>
</context>
</instance>

<instance id="partido.n.48" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="partido.n.48" senseid="partido.2"/>
<context>
<target>El canterano marcó en su primer <head>partido</head> como titular.</target>
</context>
</instance>

<instance id="partido.n.49" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="partido.n.49" senseid="partido.2"/>
<context>
<target>La radio retransmitirá en directo los <head>partidos</head> del torneo.</target>
</context>
</instance>

<instance id="partido.n.50" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.50" senseid="partido.1"/>
<context>
<target>Los <head>partidos</head> de la oposición votaron en contra de los presupuestos.</target>
</context>
</instance>

<instance id="partido.n.51" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.51" senseid="partido.1"/>
<context>
<target>Ningún <head>partido</head> obtuvo la mayoría necesaria para gobernar en solitario.</target>
</context>
</instance>

<instance id="partido.n.52" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.52" senseid="partido.1"/>
<context>
<target>En el debate participaron los candidatos de seis <head>partidos</head>.</target>
</context>
</instance>

<instance id="partido.n.53" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="partido.n.53" senseid="partido.2"/>
<context>
<target>¡Qué <head>partido</head> hizo ayer la capitana!</target>
</context>
</instance>

<instance id="partido.n.54" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="partido.n.54" senseid="partido.2"/>
<context>
<target>Todos los <head>partidos</head> de la última jornada se disputarán a la misma hora.</target>
</context>
</instance>

<instance id="partido.n.55" docsrc="sample">
<answer instance="partido.n.55" senseid="partido.2"/>
<context>
<target>Las entradas para el <head>partido</head> del domingo cuestan el doble que las de liga.</target>
</context>
</instance>

<instance id="partido.n.56" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.56" senseid="partido.1"/>
<context>
<target>El ala moderada del <head>partido</head> liberal se impuso en la votación.</target>
</context>
</instance>

<instance id="partido.n.57" docsrc="sample">
<answer instance="partido.n.57" senseid="partido.1"/>
<context>
<target>El tribunal investiga las cuentas del <head>partido</head> y de su fundación.</target>
</context>
</instance>

<instance id="partido.n.58" docsrc="sample">
<answer instance="partido.n.58" senseid="partido.1"/>
<context>
<target>Se afilió al <head>partido</head> a los dieciocho años y nunca ocupó un cargo.</target>
</context>
</instance>

<instance id="partido.n.59" docsrc="sample">
<answer instance="partido.n.59" senseid="partido.1"/>
<context>
<target>El <head>partido</head> que ganó las elecciones no encuentra socios para formar gobierno.</target>
</context>
</instance>

<instance id="partido.n.60" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="partido.n.60" senseid="partido.2"/>
<context>
<target>Los niños improvisaron un <head>partido</head> en la playa con dos mochilas por portería.</target>
</context>
</instance>

<instance id="partido.n.61" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.61" senseid="partido.1"/>
<context>
<target>El ministro perdió el apoyo de su propio <head>partido</head>.</target>
</context>
</instance>

<instance id="partido.n.62" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.62" senseid="partido.1"/>
<context>
<target>Tres diputados abandonaron el <head>partido</head> y pasaron al grupo mixto.</target>
</context>
</instance>

<instance id="partido.n.63" docsrc="sample">
<answer instance="partido.n.63" senseid="partido.1"/>
<context>
<target>Las encuestas dan al <head>partido</head> del Gobierno diez escaños menos.</target>
</context>
</instance>

</lexelt>

<lexelt item="tocar.v">

<instance id="tocar.v.1" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.1" senseid="tocar.1"/>
<context>
<target>No <head>toques</head> la plancha, que todavía quema.</target>
</context>
</instance>

<instance id="tocar.v.2" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.2" senseid="tocar.1"/>
<context>
<previous>El niño llevaba toda la tarde muy callado.</previous>
<target>Su madre le <head>tocó</head> la frente y notó que ardía.</target>
<following>Enseguida llamó al médico.</following>
</context>
</instance>

<instance id="tocar.v.3" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.3" senseid="tocar.3"/>
<context>
<target>Si me <head>tocara</head> el premio gordo, daría la vuelta al mundo.</target>
</context>
</instance>

<instance id="tocar.v.4" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.4" senseid="tocar.2"/>
<context>
<target>Un acordeonista estaba <head>tocando</head> un tango a la salida del metro.</target>
</context>
</instance>

<instance id="tocar.v.5" docsrc="sample">
<answer instance="tocar.v.5" senseid="tocar.2"/>
<context>
<target>Me gustaría <head>tocar</head> la trompeta en una orquesta.</target>
</context>
</instance>

<instance id="tocar.v.6" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.6" senseid="tocar.2"/>
<context>
<target>El pastor pasaba las horas <head>tocando</head> la flauta.</target>
</context>
</instance>

<instance id="tocar.v.7" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.7" senseid="tocar.2"/>
<context>
<target>Han <head>tocado</head> en todos los festivales de jazz del país.</target>
</context>
</instance>

<instance id="tocar.v.8" docsrc="sample">
<answer instance="tocar.v.8" senseid="tocar.3"/>
<context>
<target>Ahora le <head>toca</head> al Parlamento decidir.</target>
</context>
</instance>

<instance id="tocar.v.9" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.9" senseid="tocar.2"/>
<context>
<previous>El local estaba medio vacío.</previous>
<target>Los músicos <head>tocaron</head> como si hubiera mil personas.</target>
<following>Al terminar, invitaron a cenar al público.</following>
</context>
</instance>

<instance id="tocar.v.10" docsrc="sample">
<answer instance="tocar.v.10" senseid="tocar.1"/>
<context>
<target>En esta parte de la piscina no <head>toco</head> el fondo con los pies.</target>
</context>
</instance>

<instance id="tocar.v.11" docsrc="sample">
<answer instance="tocar.v.11" senseid="tocar.1"/>
<context>
<target>Si los dos cables se <head>tocan</head>, salta una chispa.</target>
</context>
</instance>

<instance id="tocar.v.12" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.12" senseid="tocar.2"/>
<context>
<target>Mi vecina <head>toca</head> el piano todas las tardes.</target>
</context>
</instance>

<instance id="tocar.v.13" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.13" senseid="tocar.2"/>
<context>
<target>Los mariachis <head>tocaban</head> una ranchera bajo el balcón.</target>
</context>
</instance>

<instance id="tocar.v.14" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.14" senseid="tocar.1"/>
<context>
<target>Las ramas del sauce casi <head>tocan</head> el agua.</target>
</context>
</instance>

<instance id="tocar.v.15" docsrc="sample">
<answer instance="tocar.v.15" senseid="tocar.2"/>
<context>
<target>La pieza es difícil y hay que <head>tocarla</head> muy despacio al principio.</target>
</context>
</instance>

<instance id="tocar.v.16" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.16" senseid="tocar.1"/>
<context>
<target>La tela es tan suave que dan ganas de <head>tocarla</head>.</target>
</context>
</instance>

<instance id="tocar.v.17" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="tocar.v.17" senseid="tocar.1"/>
<context>
<target>Esa oruga irrita la piel de quien la <head>toca</head>.</target>
</context>
</instance>

<instance id="tocar.v.18" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.18" senseid="tocar.2"/>
<context>
<target>De joven <head>tocaba</head> la batería en un grupo de rock.</target>
</context>
</instance>

<instance id="tocar.v.19" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.19" senseid="tocar.1"/>
<context>
<target>Avanzó a oscuras, <head>tocando</head> la pared con las manos.</target>
</context>
</instance>

<instance id="tocar.v.20" docsrc="sample">
<answer instance="tocar.v.20" senseid="tocar.3"/>
<context>
<target>Nos <head>tocaron</head> los peores asientos del autobús.</target>
</context>
</instance>

<instance id="tocar.v.21" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.21" senseid="tocar.2"/>
<context>
<target>¿<head>Tocas</head> algún instrumento?</target>
</context>
</instance>

<instance id="tocar.v.22" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="tocar.v.22" senseid="tocar.3"/>
<context>
<target>Al próximo gobierno le <head>tocará</head> reformar las pensiones.</target>
</context>
</instance>

<instance id="tocar.v.23" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="tocar.v.23" senseid="tocar.3"/>
<context>
<target>En el sorteo nos ha <head>tocado</head> el rival más difícil.</target>
</context>
</instance>

<instance id="tocar.v.24" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.24" senseid="tocar.3"/>
<context>
<target>Este año nos <head>toca</head> trabajar en Nochebuena.</target>
</context>
</instance>

<instance id="tocar.v.25" docsrc="sample">
<answer instance="tocar.v.25" senseid="tocar.3"/>
<context>
<target>En la rifa del colegio me <head>tocó</head> un jamón.</target>
</context>
</instance>

<instance id="tocar.v.26" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.26" senseid="tocar.2"/>
<context>
<target>Nunca estudió solfeo y <head>toca</head> de oído.</target>
</context>
</instance>

<instance id="tocar.v.27" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.27" senseid="tocar.3"/>
<context>
<target>Hoy te <head>toca</head> fregar los platos.</target>
</context>
</instance>

<instance id="tocar.v.28" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.28" senseid="tocar.2"/>
<context>
<target>Esa melodía me encanta: <head>tócala</head> otra vez.</target>
</context>
</instance>

<instance id="tocar.v.29" docsrc="sample">
<answer instance="tocar.v.29" senseid="tocar.1"/>
<context>
<target>Lávate las manos antes de <head>tocarte</head> los ojos.</target>
</context>
</instance>

<instance id="tocar.v.30" docsrc="sample">
<answer instance="tocar.v.30" senseid="tocar.2"/>
<context>
<target>La orquesta <head>tocará</head> dos sinfonías en el auditorio.</target>
</context>
</instance>

<instance id="tocar.v.31" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.31" senseid="tocar.1"/>
<context>
<target>Se <head>tocaba</head> la barba cada vez que mentía.</target>
</context>
</instance>

<instance id="tocar.v.32" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.32" senseid="tocar.2"/>
<context>
<target>La banda <head>tocó</head> sus canciones más conocidas al final del concierto.</target>
</context>
</instance>

<instance id="tocar.v.33" docsrc="sample">
<answer instance="tocar.v.33" senseid="tocar.1"/>
<context>
<target>La policía pidió que nadie <head>tocara</head> nada en la habitación.</target>
</context>
</instance>

<instance id="tocar.v.34" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.34" senseid="tocar.2"/>
<context>
<target>La violinista <head>tocó</head> la sonata de memoria, sin partitura.</target>
</context>
</instance>

<instance id="tocar.v.35" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.35" senseid="tocar.2"/>
<context>
<target>El grupo <head>tocará</head> en directo los temas de su último disco.</target>
</context>
</instance>

<instance id="tocar.v.36" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="tocar.v.36" senseid="tocar.1"/>
<context>
<target>El balón <head>tocó</head> el larguero antes de entrar.</target>
</context>
</instance>

<instance id="tocar.v.37" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.37" senseid="tocar.1"/>
<context>
<target>Las ruedas del avión <head>tocaron</head> el suelo con una sacudida.</target>
</context>
</instance>

<instance id="tocar.v.38" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.38" senseid="tocar.2"/>
<context>
<target>Cantaba y <head>tocaba</head> el bajo a la vez.</target>
</context>
</instance>

<instance id="tocar.v.39" docsrc="sample">
<answer instance="tocar.v.39" senseid="tocar.3"/>
<context>
<target>A su generación le <head>tocó</head> vivir tiempos muy duros.</target>
</context>
</instance>

<instance id="tocar.v.40" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.40" senseid="tocar.3"/>
<context>
<target>Me <head>tocó</head> esperar dos horas en la cola.</target>
</context>
</instance>

<instance id="tocar.v.41" docsrc="sample">
<answer instance="tocar.v.41" senseid="tocar.2"/>
<context>
<target>Los viernes <head>tocamos</head> boleros en un café del centro.</target>
</context>
</instance>

<instance id="tocar.v.42" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.42" senseid="tocar.3"/>
<context>
<previous>El notario leyó el testamento.</previous>
<target>A cada hijo le <head>tocó</head> una quinta parte de la herencia.</target>
</context>
</instance>

<instance id="tocar.v.43" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.43" senseid="tocar.3"/>
<context>
<target>La semana que viene me <head>toca</head> guardia en el hospital.</target>
</context>
</instance>

<instance id="tocar.v.44" docsrc="sample">
<answer instance="tocar.v.44" senseid="tocar.1"/>
<context>
<target>Era tan alto que <head>tocaba</head> el techo con la punta de los dedos.</target>
</context>
</instance>

<instance id="tocar.v.45" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.45" senseid="tocar.2"/>
<context>
<target>Le pidieron al organista que <head>tocase</head> una marcha nupcial.</target>
</context>
</instance>

<instance id="tocar.v.46" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.46" senseid="tocar.1"/>
<context>
<target>Me duele la rodilla solo con <head>tocármela</head>.</target>
</context>
</instance>

<instance id="tocar.v.47" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="tocar.v.47" senseid="tocar.3"/>
<context>
<target>Al final siempre les <head>toca</head> pagar a los mismos.</target>
</context>
</instance>

<instance id="tocar.v.48" docsrc="sample">
<answer instance="tocar.v.48" senseid="tocar.1"/>
<context>
<target>El defensa <head>tocó</head> la pelota con la mano dentro del área.</target>
</context>
</instance>

<instance id="tocar.v.49" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.49" senseid="tocar.1"/>
<context>
<target>Alguien me <head>tocó</head> el hombro y me di la vuelta.</target>
</context>
</instance>

<instance id="tocar.v.50" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.50" senseid="tocar.2"/>
<context>
<target>El cuarteto <head>tocó</head> música barroca en el claustro.</target>
</context>
</instance>

<instance id="tocar.v.51" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.51" senseid="tocar.3"/>
<context>
<target>¿A quién le <head>toca</head> el turno?</target>
</context>
</instance>

<instance id="tocar.v.52" docsrc="sample">
<answer instance="tocar.v.52" senseid="tocar.1"/>
<context>
<target>Basta con <head>tocar</head> la pantalla con un dedo para encenderla.</target>
</context>
</instance>

<instance id="tocar.v.53" docsrc="sample">
<answer instance="tocar.v.53" senseid="tocar.2"/>
<context>
<previous>Fue su última actuación.</previous>
<target>El maestro <head>tocó</head> el violonchelo durante dos horas.</target>
</context>
</instance>

<instance id="tocar.v.54" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.54" senseid="tocar.1"/>
<context>
<target>En este museo está prohibido <head>tocar</head> las esculturas.</target>
</context>
</instance>

<instance id="tocar.v.55" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.55" senseid="tocar.2"/>
<context>
<target>Nadie <head>toca</head> el saxofón como ella.</target>
</context>
</instance>

<instance id="tocar.v.56" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.56" senseid="tocar.2"/>
<context>
<target>Cuando la banda <head>tocó</head> el himno, todos se pusieron en pie.</target>
</context>
</instance>

<instance id="tocar.v.57" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.57" senseid="tocar.3"/>
<context>
<target>Tira el dado, que te <head>toca</head> a ti.</target>
</context>
</instance>

<instance id="tocar.v.58" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.58" senseid="tocar.2"/>
<context>
<target>Aprendió a <head>tocar</head> la guitarra con un método por correspondencia.</target>
</context>
</instance>

<instance id="tocar.v.59" docsrc="sample">
<answer instance="tocar.v.59" senseid="tocar.3"/>
<context>
<target>Les <head>tocó</head> la lotería y siguieron viviendo en el mismo piso.</target>
</context>
</instance>

<instance id="tocar.v.60" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.60" senseid="tocar.2"/>
<context>
<target>¡<head>Toquen</head> algo que se pueda bailar!</target>
</context>
</instance>

<instance id="tocar.v.61" docsrc="sample">
<answer instance="tocar.v.61" senseid="tocar.2"/>
<context>
<target>La banda del pueblo <head>toca</head> pasodobles en la plaza durante las fiestas.</target>
</context>
</instance>

</lexelt>

</corpus>
