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
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="banda.n.2" senseid="banda.3"/>
<context>
<target>El club busca un jugador rápido que pueda ocupar las dos <head>bandas</head>.</target>
</context>
</instance>

<instance id="banda.n.3" docsrc="sample">
<answer instance="banda.n.3" senseid="banda.2"/>
<context>
<target>El jefe de la <head>banda</head> fue detenido cuando intentaba cruzar la frontera.</target>
</context>
</instance>

<instance id="banda.n.4" docsrc="sample">
<answer instance="banda.n.4" senseid="banda.3"/>
<context>
<target>El balón salió por la <head>banda</head> y el árbitro señaló el descanso.</target>
</context>
</instance>

<instance id="banda.n.5" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="banda.n.5" senseid="banda.3"/>
<context>
<target>El extremo corrió por la <head>banda</head> derecha y centró al segundo palo.</target>
</context>
</instance>

<instance id="banda.n.6" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="banda.n.6" senseid="banda.3"/>
<context>
<target>Una estrecha <head>banda</head> de tela dorada remata las mangas del uniforme.</target>
</context>
</instance>

<instance id="banda.n.7" docsrc="sample">
<answer instance="banda.n.7" senseid="banda.1"/>
<context>
<target>El concierto se retrasó porque el cantante de la <head>banda</head> había perdido la voz.</target>
</context>
</instance>

<instance id="banda.n.8" docsrc="sample">
<answer instance="banda.n.8" senseid="banda.1"/>
<context>
<target>La cantante subió al escenario acompañada por una <head>banda</head> de siete músicos.</target>
</context>
</instance>

<instance id="banda.n.9" docsrc="sample">
<cat scheme="ANPA" code="TRI:SUCESOS"/>
<cat scheme="IPTC" code="02000000"/>
<answer instance="banda.n.9" senseid="banda.2"/>
<context>
<target>La <head>banda</head> terrorista guardaba armas y explosivos en un pozo seco.</target>
</context>
</instance>

<instance id="banda.n.10" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="banda.n.10" senseid="banda.1"/>
<context>
<target>Las <head>bandas</head> que actúan en el festival mezclan el rock con la música tradicional.</target>
</context>
</instance>

<instance id="banda.n.11" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="banda.n.11" senseid="banda.1"/>
<context>
<target>Formaron una <head>banda</head> de punk cuando ninguno sabía afinar una guitarra.</target>
</context>
</instance>

<instance id="banda.n.12" docsrc="sample">
<answer instance="banda.n.12" senseid="banda.2"/>
<context>
<target>La <head>banda</head> robó dos bancos en una semana y huyó con medio millón.</target>
</context>
</instance>

<instance id="banda.n.13" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="banda.n.13" senseid="banda.3"/>
<context>
<target>La alcaldesa lucía una <head>banda</head> de seda azul cruzada sobre el pecho.</target>
</context>
</instance>

<instance id="banda.n.14" docsrc="sample">
<answer instance="banda.n.14" senseid="banda.3"/>
<context>
<target>Los chalecos llevan dos <head>bandas</head> reflectantes en la espalda.</target>
</context>
</instance>

<instance id="banda.n.15" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="banda.n.15" senseid="banda.1"/>
<context>
<target>El ayuntamiento comprará instrumentos nuevos para la <head>banda</head> juvenil.</target>
</context>
</instance>

<instance id="banda.n.16" docsrc="sample">
<answer instance="banda.n.16" senseid="banda.1"/>
<context>
<target>Esta noche la <head>banda</head> toca en una sala pequeña, ante doscientos seguidores.</target>
</context>
</instance>

<instance id="banda.n.17" docsrc="sample">
<answer instance="banda.n.17" senseid="banda.1"/>
<context>
<target>Sobre el escenario, la <head>banda</head> suena mucho mejor que en el disco.</target>
</context>
</instance>

<instance id="banda.n.18" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="banda.n.18" senseid="banda.3"/>
<context>
<target>Se sujetaba el pelo con una <head>banda</head> elástica de color rojo.</target>
</context>
</instance>

<instance id="banda.n.19" docsrc="sample">
<answer instance="banda.n.19" senseid="banda.2"/>
<context>
<previous>El secuestro duró nueve días.</previous>
<target>La familia pagó el rescate que exigía la <head>banda</head>.</target>
</context>
</instance>

<instance id="banda.n.20" docsrc="sample">
<answer instance="banda.n.20" senseid="banda.3"/>
<context>
<target>El escudo muestra una <head>banda</head> azul sobre fondo de color plata.</target>
</context>
</instance>

<instance id="banda.n.21" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="banda.n.21" senseid="banda.1"/>
<context>
<target>El batería dejó la <head>banda</head> pocos días antes de empezar la gira.</target>
</context>
</instance>

<instance id="banda.n.22" docsrc="sample">
<answer instance="banda.n.22" senseid="banda.1"/>
<context>
<target>La <head>banda</head> grabó su primer disco en un garaje, con dos micrófonos prestados.</target>
</context>
</instance>

<instance id="banda.n.23" docsrc="sample">
<answer instance="banda.n.23" senseid="banda.3"/>
<context>
<target>El entrenador no paró de dar gritos desde la <head>banda</head>.</target>
</context>
</instance>

<instance id="banda.n.24" docsrc="sample">
<answer instance="banda.n.24" senseid="banda.3"/>
<context>
<target>El jugador controló el balón junto a la <head>banda</head> y esperó al lateral.</target>
</context>
</instance>

<instance id="banda.n.25" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="banda.n.25" senseid="banda.1"/>
<context>
<previous>Llevaban once años sin hablarse.</previous>
<target>Ayer, por sorpresa, la <head>banda</head> anunció un disco y diez conciertos.</target>
</context>
</instance>

<instance id="banda.n.26" docsrc="sample">
<cat scheme="ANPA" code="TRI:SUCESOS"/>
<cat scheme="IPTC" code="02000000"/>
<answer instance="banda.n.26" senseid="banda.2"/>
<context>
<previous>Los agentes llevaban meses escuchando sus llamadas.</previous>
<target>La <head>banda</head> escondía el botín en una nave abandonada.</target>
<following>Allí aparecieron joyas, relojes y tres pistolas.</following>
</context>
</instance>

<instance id="banda.n.27" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="banda.n.27" senseid="banda.3"/>
<context>
<target>El lateral subió una y otra vez por la <head>banda</head> izquierda.</target>
</context>
</instance>

<instance id="banda.n.28" docsrc="sample">
<cat scheme="ANPA" code="TRI:SUCESOS"/>
<cat scheme="IPTC" code="02000000"/>
<answer instance="banda.n.28" senseid="banda.2"/>
<context>
<target>Los comerciantes denuncian que una <head>banda</head> les cobra por no romperles los escaparates.</target>
</context>
</instance>

<instance id="banda.n.29" docsrc="sample">
<answer instance="banda.n.29" senseid="banda.1"/>
<context>
<target>El guitarrista de la <head>banda</head> compone casi todas las canciones.</target>
</context>
</instance>

<instance id="banda.n.30" docsrc="sample">
<answer instance="banda.n.30" senseid="banda.3"/>
<context>
<target>Pintaron una <head>banda</head> blanca a lo largo de todo el casco del barco.</target>
</context>
</instance>

<instance id="banda.n.31" docsrc="sample">
<cat scheme="ANPA" code="TRI:SUCESOS"/>
<cat scheme="IPTC" code="02000000"/>
<answer instance="banda.n.31" senseid="banda.2"/>
<context>
<target>Los detenidos formaban una <head>banda</head> criminal que traficaba con droga y con armas.</target>
</context>
</instance>

<instance id="banda.n.32" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="banda.n.32" senseid="banda.1"/>
<context>
<target>En el sótano ensayan dos <head>bandas</head> de jazz y un cuarteto de cuerda.</target>
</context>
</instance>

<instance id="banda.n.33" docsrc="sample">
<cat scheme="ANPA" code="TRI:SUCESOS"/>
<cat scheme="IPTC" code="02000000"/>
<answer instance="banda.n.33" senseid="banda.2"/>
<context>
<target>Aquellas montañas daban refugio a <head>bandas</head> de ladrones y contrabandistas.</target>
</context>
</instance>

<instance id="banda.n.34" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="banda.n.34" senseid="banda.1"/>
<context>
<target>La <head>banda</head> de rock dará un único concierto en la ciudad para presentar su nuevo disco.</target>
</context>
</instance>

<instance id="banda.n.35" docsrc="sample">
<answer instance="banda.n.35" senseid="banda.1"/>
<context>
<target>El último disco de la <head>banda</head> reúne doce canciones grabadas en directo.</target>
</context>
</instance>

<instance id="banda.n.36" docsrc="sample">
<cat scheme="ANPA" code="TRI:SUCESOS"/>
<cat scheme="IPTC" code="02000000"/>
<answer instance="banda.n.36" senseid="banda.2"/>
<context>
<target>El juicio contra la <head>banda</head> empezó entre fuertes medidas de seguridad.</target>
</context>
</instance>

<instance id="banda.n.37" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="banda.n.37" senseid="banda.1"/>
<context>
<target>El público bailó sin parar mientras la <head>banda</head> tocaba sus viejos éxitos.</target>
</context>
</instance>

<instance id="banda.n.38" docsrc="sample">
<answer instance="banda.n.38" senseid="banda.1"/>
<context>
<target>El director levantó la batuta y la <head>banda</head> atacó el pasodoble.</target>
</context>
</instance>

<instance id="banda.n.39" docsrc="sample">
<answer instance="banda.n.39" senseid="banda.1"/>
<context>
<target>El cantante y el guitarrista fundaron la <head>banda</head> en el instituto y siguen componiendo juntos las canciones.</target>
</context>
</instance>

<instance id="banda.n.40" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="banda.n.40" senseid="banda.3"/>
<context>
<target>Un pase largo a la <head>banda</head> izquierda dejó solo al extremo ante el portero.</target>
</context>
</instance>

<instance id="banda.n.41" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="banda.n.41" senseid="banda.1"/>
<context>
<target>El público pidió otra y la <head>banda</head> volvió al escenario.</target>
</context>
</instance>

<instance id="banda.n.42" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="banda.n.42" senseid="banda.1"/>
<context>
<target>Cuando los novios entraron en el salón, la <head>banda</head> tocó un vals.</target>
</context>
</instance>

<instance id="banda.n.43" docsrc="sample">
<answer instance="banda.n.43" senseid="banda.2"/>
<context>
<target>Los miembros de la <head>banda</head> han sido condenados a ocho años de prisión por robo y extorsión.</target>
</context>
</instance>

<instance id="banda.n.44" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="banda.n.44" senseid="banda.3"/>
<context>
<target>Tres suplentes calentaban en la <head>banda</head> desde el minuto cincuenta.</target>
</context>
</instance>

<instance id="banda.n.45" docsrc="sample">
<cat scheme="ANPA" code="TRI:SUCESOS"/>
<cat scheme="IPTC" code="02000000"/>
<answer instance="banda.n.45" senseid="banda.2"/>
<context>
<target>La Guardia Civil busca a los dos últimos integrantes de la <head>banda</head>, que huyeron en un coche robado.</target>
</context>
</instance>

<instance id="banda.n.46" docsrc="sample">
<answer instance="banda.n.46" senseid="banda.2"/>
<context>
<target>Los agentes han desarticulado una <head>banda</head> dedicada al tráfico de drogas.</target>
</context>
</instance>

<instance id="banda.n.47" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="banda.n.47" senseid="banda.1"/>
<context>
<target>Una <head>banda</head> de gaitas recibió a los visitantes en el muelle.</target>
</context>
</instance>

<instance id="banda.n.48" docsrc="sample">
<answer instance="banda.n.48" senseid="banda.2"/>
<context>
<target>El cabecilla dirigía la <head>banda</head> desde su celda.</target>
</context>
</instance>

<instance id="banda.n.49" docsrc="sample">
<cat scheme="ANPA" code="TRI:SUCESOS"/>
<cat scheme="IPTC" code="02000000"/>
<answer instance="banda.n.49" senseid="banda.2"/>
<context>
<target>La <head>banda</head> armada cometió tres atentados antes de que la policía detuviera a su cabecilla.</target>
</context>
</instance>

<instance id="banda.n.50" docsrc="sample">
<cat scheme="ANPA" code="TRI:SUCESOS"/>
<cat scheme="IPTC" code="02000000"/>
<answer instance="banda.n.50" senseid="banda.2"/>
<context>
<target>Un arrepentido delató a toda la <head>banda</head> a cambio de una rebaja de la condena.</target>
</context>
</instance>

<instance id="banda.n.51" docsrc="sample">
<answer instance="banda.n.51" senseid="banda.2"/>
<context>
<target>Dos <head>bandas</head> rivales se disputan a tiros la venta de droga en el puerto.</target>
</context>
</instance>

<instance id="banda.n.52" docsrc="sample">
<answer instance="banda.n.52" senseid="banda.1"/>
<context>
<target>Antes de cantar en solitario lideró una <head>banda</head> de rock con la que grabó tres discos.</target>
</context>
</instance>

<instance id="banda.n.53" docsrc="sample">
<cat scheme="ANPA" code="TRI:SUCESOS"/>
<cat scheme="IPTC" code="02000000"/>
<answer instance="banda.n.53" senseid="banda.2"/>
<context>
<target>A la <head>banda</head> criminal se le atribuyen más de cuarenta robos en viviendas.</target>
</context>
</instance>

<instance id="banda.n.54" docsrc="sample">
<answer instance="banda.n.54" senseid="banda.1"/>
<context>
<target>Fue la primera <head>banda</head> de rock que llenó ese estadio con canciones en español.</target>
</context>
</instance>

<instance id="banda.n.55" docsrc="sample">
<cat scheme="ANPA" code="TRI:SUCESOS"/>
<cat scheme="IPTC" code="02000000"/>
<answer instance="banda.n.55" senseid="banda.2"/>
<context>
<target>El juez envió a prisión a cinco miembros de la <head>banda</head>.</target>
</context>
</instance>

<instance id="banda.n.56" docsrc="sample">
<answer instance="banda.n.56" senseid="banda.2"/>
<context>
<target>Un policía infiltrado convivió dos años con la <head>banda</head> de narcotraficantes.</target>
</context>
</instance>

<instance id="banda.n.57" docsrc="sample">
<answer instance="banda.n.57" senseid="banda.3"/>
<context>
<target>El entrenador colocó a un extremo zurdo en la <head>banda</head> derecha del campo.</target>
</context>
</instance>

<instance id="banda.n.58" docsrc="sample">
<answer instance="banda.n.58" senseid="banda.1"/>
<context>
<target>El certamen reúne a las mejores <head>bandas</head> de música de la comarca.</target>
</context>
</instance>

<instance id="banda.n.59" docsrc="sample">
<cat scheme="ANPA" code="TRI:SUCESOS"/>
<cat scheme="IPTC" code="02000000"/>
<answer instance="banda.n.59" senseid="banda.2"/>
<context>
<target>Las <head>bandas</head> organizadas han cambiado los robos por las estafas telefónicas.</target>
</context>
</instance>

<instance id="banda.n.60" docsrc="sample">
<cat scheme="ANPA" code="TRI:SUCESOS"/>
<cat scheme="IPTC" code="02000000"/>
<answer instance="banda.n.60" senseid="banda.2"/>
<context>
<target>Salió de la cárcel y volvió a reunir a su <head>banda</head> de atracadores para un último robo.</target>
</context>
</instance>

<instance id="banda.n.61" docsrc="sample">
<answer instance="banda.n.61" senseid="banda.1"/>
<context>
<previous>El festival estrena escenario junto al río.</previous>
<target>Veinte <head>bandas</head> de rock actuarán a lo largo del fin de semana.</target>
<following>Los abonos se agotaron en una tarde.</following>
</context>
</instance>

<instance id="banda.n.62" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="banda.n.62" senseid="banda.1"/>
<context>
<target>¿Sabes a qué hora toca la <head>banda</head> de tu hermana?</target>
</context>
</instance>

<instance id="banda.n.63" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="banda.n.63" senseid="banda.1"/>
<context>
<target>La <head>banda</head> interpretó el himno bajo un aguacero.</target>
<following>Las partituras quedaron empapadas.</following>
</context>
</instance>

<instance id="banda.n.64" docsrc="sample">
<answer instance="banda.n.64" senseid="banda.1"/>
<context>
<target>La <head>banda</head> de música abrió las fiestas con un concierto de pasodobles.</target>
</context>
</instance>

<instance id="banda.n.65" docsrc="sample">
<answer instance="banda.n.65" senseid="banda.1"/>
<context>
<target>Aquella <head>banda</head> británica vendió más discos aquí que en su propio país.</target>
</context>
</instance>

<instance id="banda.n.66" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="banda.n.66" senseid="banda.3"/>
<context>
<target>Con el campo encharcado, solo se podía jugar pegado a la línea de <head>banda</head>.</target>
</context>
</instance>

<instance id="banda.n.67" docsrc="sample">
<answer instance="banda.n.67" senseid="banda.2"/>
<context>
<target>La policía detuvo a siete miembros de una <head>banda</head> dedicada al robo de coches de lujo.</target>
</context>
</instance>

<instance id="banda.n.68" docsrc="sample">
<answer instance="banda.n.68" senseid="banda.3"/>
<context>
<target>El pez se reconoce por una <head>banda</head> negra que le recorre el costado.</target>
</context>
</instance>

<instance id="banda.n.69" docsrc="sample">
<answer instance="banda.n.69" senseid="banda.1"/>
<context>
<previous>La gira iba bien.</previous>
<target>Pero el guitarrista se rompió un dedo y la <head>banda</head> canceló seis conciertos.</target>
</context>
</instance>

<instance id="banda.n.70" docsrc="sample">
<cat scheme="ANPA" code="TRI:SUCESOS"/>
<cat scheme="IPTC" code="02000000"/>
<answer instance="banda.n.70" senseid="banda.2"/>
<context>
<target>Una <head>banda</head> de ladrones ha robado en doce joyerías desde enero, según la policía.</target>
</context>
</instance>

<instance id="banda.n.71" docsrc="sample">
<answer instance="banda.n.71" senseid="banda.2"/>
<context>
<target>Cayó la <head>banda</head> de falsificadores que inundó la costa de billetes de cincuenta.</target>
</context>
</instance>

<instance id="banda.n.72" docsrc="sample">
<answer instance="banda.n.72" senseid="banda.1"/>
<context>
<target>Mi abuelo tocaba el clarinete en la <head>banda</head> de música de su pueblo.</target>
</context>
</instance>

<instance id="banda.n.73" docsrc="sample">
<cat scheme="ANPA" code="TRI:SUCESOS"/>
<cat scheme="IPTC" code="02000000"/>
<answer instance="banda.n.73" senseid="banda.2"/>
<context>
<target>Muchos adolescentes entran en <head>bandas</head> violentas porque no encuentran otra protección.</target>
</context>
</instance>

<instance id="banda.n.74" docsrc="sample">
<answer instance="banda.n.74" senseid="banda.1"/>
<context>
<target>Detrás de la procesión iba una <head>banda</head> de cornetas y tambores.</target>
</context>
</instance>

<instance id="banda.n.75" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="banda.n.75" senseid="banda.1"/>
<context>
<target>Con su nueva vocalista, la <head>banda</head> suena más cercana al soul.</target>
</context>
</instance>

<instance id="banda.n.76" docsrc="sample">
<cat scheme="ANPA" code="TRI:SUCESOS"/>
<cat scheme="IPTC" code="02000000"/>
<answer instance="banda.n.76" senseid="banda.2"/>
<context>
<target>El tiroteo entre <head>bandas</head> rivales dejó dos heridos y cinco detenidos.</target>
</context>
</instance>

<instance id="banda.n.77" docsrc="sample">
<cat scheme="ANPA" code="TRI:SUCESOS"/>
<cat scheme="IPTC" code="02000000"/>
<answer instance="banda.n.77" senseid="banda.2"/>
<context>
<previous>Hubo registros en cuatro provincias.</previous>
<target>Los agentes detuvieron a toda la <head>banda</head> y requisaron cien kilos de droga.</target>
</context>
</instance>

<instance id="banda.n.78" docsrc="sample">
<answer instance="banda.n.78" senseid="banda.3"/>
<context>
<previous>Por el centro no había huecos.</previous>
<target>El equipo mejoró cuando empezó a atacar por las <head>bandas</head>.</target>
</context>
</instance>

<instance id="banda.n.79" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="banda.n.79" senseid="banda.1"/>
<context>
<target>Los músicos de la <head>banda</head> municipal ensayan dos tardes por semana.</target>
</context>
</instance>

<instance id="banda.n.80" docsrc="sample">
<answer instance="banda.n.80" senseid="banda.3"/>
<context>
<target>El delantero se escapó por la <head>banda</head> izquierda y su centro acabó en gol.</target>
</context>
</instance>

<instance id="banda.n.81" docsrc="sample">
<cat scheme="ANPA" code="TRI:SUCESOS"/>
<cat scheme="IPTC" code="02000000"/>
<answer instance="banda.n.81" senseid="banda.2"/>
<context>
<target>Las <head>bandas</head> criminales controlan el tráfico de armas en la frontera.</target>
</context>
</instance>

<instance id="banda.n.82" docsrc="sample">
<answer instance="banda.n.82" senseid="banda.1"/>
<context>
<target>La sala programa los jueves a <head>bandas</head> locales que todavía no han grabado nada.</target>
</context>
</instance>

<instance id="banda.n.83" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="banda.n.83" senseid="banda.3"/>
<context>
<target>La bandera tiene tres <head>bandas</head> horizontales del mismo ancho.</target>
</context>
</instance>

<instance id="banda.n.84" docsrc="sample">
<answer instance="banda.n.84" senseid="banda.2"/>
<context>
<target>El juez considera que el acusado era el jefe de una <head>banda</head> organizada.</target>
</context>
</instance>

<instance id="banda.n.85" docsrc="sample">
<cat scheme="ANPA" code="TRI:SUCESOS"/>
<cat scheme="IPTC" code="02000000"/>
<answer instance="banda.n.85" senseid="banda.2"/>
<context>
<target>Otro miembro de la <head>banda</head> vigilaba la calle mientras los ladrones vaciaban la caja fuerte.</target>
</context>
</instance>

<instance id="banda.n.86" docsrc="sample">
<answer instance="banda.n.86" senseid="banda.3"/>
<context>
<target>La camiseta es blanca, con una <head>banda</head> roja en diagonal.</target>
</context>
</instance>

<instance id="banda.n.87" docsrc="sample">
<cat scheme="ANPA" code="TRI:SUCESOS"/>
<cat scheme="IPTC" code="02000000"/>
<answer instance="banda.n.87" senseid="banda.2"/>
<context>
<target>La policía sospecha que detrás del robo hay una <head>banda</head> organizada.</target>
</context>
</instance>

<instance id="banda.n.88" docsrc="sample">
<answer instance="banda.n.88" senseid="banda.2"/>
<context>
<target>La policía desarticuló una <head>banda</head> que robaba camiones en las áreas de servicio.</target>
</context>
</instance>

<instance id="banda.n.89" docsrc="sample">
<cat scheme="ANPA" code="TRI:SUCESOS"/>
<cat scheme="IPTC" code="02000000"/>
<answer instance="banda.n.89" senseid="banda.2"/>
<context>
<target>Una <head>banda</head> de atracadores asaltó la sucursal a plena luz del día.</target>
</context>
</instance>

<instance id="banda.n.90" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="banda.n.90" senseid="banda.1"/>
<context>
<target>En la <head>banda</head> de música aprendí solfeo y a tocar la trompeta.</target>
</context>
</instance>

<instance id="banda.n.91" docsrc="sample">
<cat scheme="ANPA" code="TRI:SUCESOS"/>
<cat scheme="IPTC" code="02000000"/>
<answer instance="banda.n.91" senseid="banda.2"/>
<context>
<target>Según los investigadores, la <head>banda</head> blanqueaba el dinero en una cadena de lavanderías.</target>
</context>
</instance>

<instance id="banda.n.92" docsrc="sample">
<answer instance="banda.n.92" senseid="banda.3"/>
<context>
<target>Casi todo el juego del equipo llegó por la <head>banda</head> derecha.</target>
</context>
</instance>

<instance id="banda.n.93" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="banda.n.93" senseid="banda.1"/>
<context>
<target>Cada domingo, la <head>banda</head> municipal ofrece un concierto en el templete del parque.</target>
</context>
</instance>

<instance id="banda.n.94" docsrc="sample">
<answer instance="banda.n.94" senseid="banda.3"/>
<context>
<target>El defensa despejó el balón y concedió un saque de <head>banda</head>.</target>
</context>
</instance>

<instance id="banda.n.95" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="banda.n.95" senseid="banda.1"/>
<context>
<target>Los seguidores de la <head>banda</head> corearon todas las canciones del nuevo álbum.</target>
</context>
</instance>

<instance id="banda.n.96" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="banda.n.96" senseid="banda.1"/>
<context>
<target>Mi <head>banda</head> favorita acaba de publicar un disco que suena a guitarras de los setenta.</target>
</context>
</instance>

<instance id="banda.n.97" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="banda.n.97" senseid="banda.1"/>
<context>
<target>Cada <head>banda</head> tocará cuatro canciones y el público elegirá a la ganadora.</target>
</context>
</instance>

<instance id="banda.n.98" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="banda.n.98" senseid="banda.3"/>
<context>
<target>La delantera recibió en la <head>banda</head>, regateó a dos defensas y disparó cruzado.</target>
</context>
</instance>

<instance id="banda.n.99" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="banda.n.99" senseid="banda.1"/>
<context>
<target>La <head>banda</head> municipal estrenará una obra escrita por uno de sus músicos.</target>
</context>
</instance>

<instance id="banda.n.100" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="banda.n.100" senseid="banda.3"/>
<context>
<target>El gol nació de un saque de <head>banda</head> mal defendido.</target>
</context>
</instance>

<instance id="banda.n.101" docsrc="sample">
<answer instance="banda.n.101" senseid="banda.1"/>
<context>
<target>Se fue la luz, pero la <head>banda</head> siguió tocando a oscuras.</target>
</context>
</instance>

<instance id="banda.n.102" docsrc="sample">
<answer instance="banda.n.102" senseid="banda.1"/>
<context>
<target>La <head>banda</head> tocará en el festival y después empezará una gira por América.</target>
</context>
</instance>

<instance id="banda.n.103" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="banda.n.103" senseid="banda.1"/>
<context>
<target>Busco un bajista para montar una <head>banda</head> de jazz y dar algún concierto.</target>
</context>
</instance>

<instance id="banda.n.104" docsrc="sample">
<cat scheme="ANPA" code="TRI:SUCESOS"/>
<cat scheme="IPTC" code="02000000"/>
<answer instance="banda.n.104" senseid="banda.2"/>
<context>
<target>El fiscal pide doce años de cárcel por pertenencia a <head>banda</head> armada.</target>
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
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="canal.n.2" senseid="canal.3"/>
<context>
<target>Los vecinos reclaman nuevos <head>canales</head> de participación en las decisiones del barrio.</target>
</context>
</instance>

<instance id="canal.n.3" docsrc="sample">
<answer instance="canal.n.3" senseid="canal.3"/>
<context>
<target>El banco quiere que sus clientes usen más los <head>canales</head> digitales.</target>
</context>
</instance>

<instance id="canal.n.4" docsrc="sample">
<answer instance="canal.n.4" senseid="canal.3"/>
<context>
<target>La empresa ha creado un <head>canal</head> confidencial para recibir denuncias.</target>
</context>
</instance>

<instance id="canal.n.5" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.5" senseid="canal.1"/>
<context>
<target>El <head>canal</head> público estrena esta semana una serie y dos programas de humor.</target>
</context>
</instance>

<instance id="canal.n.6" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.6" senseid="canal.1"/>
<context>
<target>El <head>canal</head> infantil retiró el anuncio tras las quejas de los espectadores.</target>
</context>
</instance>

<instance id="canal.n.7" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="canal.n.7" senseid="canal.2"/>
<context>
<target>Abrieron <head>canales</head> de desagüe para secar la laguna.</target>
</context>
</instance>

<instance id="canal.n.8" docsrc="sample">
<answer instance="canal.n.8" senseid="canal.1"/>
<context>
<target>Se pasa la tarde en el sofá, saltando de un <head>canal</head> a otro con el mando.</target>
</context>
</instance>

<instance id="canal.n.9" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="canal.n.9" senseid="canal.2"/>
<context>
<target>El <head>canal</head> pierde por las grietas un tercio de su caudal.</target>
</context>
</instance>

<instance id="canal.n.10" docsrc="sample">
<answer instance="canal.n.10" senseid="canal.1"/>
<context>
<target>¿En qué <head>canal</head> ponen la película?</target>
</context>
</instance>

<instance id="canal.n.11" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="canal.n.11" senseid="canal.2"/>
<context>
<target>Construirán un <head>canal</head> navegable de treinta kilómetros entre el río y el puerto.</target>
</context>
</instance>

<instance id="canal.n.12" docsrc="sample">
<answer instance="canal.n.12" senseid="canal.3"/>
<context>
<target>La información llegó al ministerio a través de <head>canales</head> diplomáticos.</target>
</context>
</instance>

<instance id="canal.n.13" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.13" senseid="canal.1"/>
<context>
<previous>Las deudas eran ya impagables.</previous>
<target>El <head>canal</head> local dejó de emitir a medianoche.</target>
</context>
</instance>

<instance id="canal.n.14" docsrc="sample">
<answer instance="canal.n.14" senseid="canal.3"/>
<context>
<target>El teléfono sigue siendo el <head>canal</head> de atención que prefieren los clientes mayores.</target>
</context>
</instance>

<instance id="canal.n.15" docsrc="sample">
<answer instance="canal.n.15" senseid="canal.2"/>
<context>
<target>Nuestra ventana daba a un <head>canal</head> estrecho por el que pasaban las góndolas.</target>
</context>
</instance>

<instance id="canal.n.16" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="canal.n.16" senseid="canal.2"/>
<context>
<target>El <head>canal</head> de Suez ahorra a los buques miles de kilómetros de navegación.</target>
</context>
</instance>

<instance id="canal.n.17" docsrc="sample">
<answer instance="canal.n.17" senseid="canal.1"/>
<context>
<target>Trabajó de cámara en un <head>canal</head> deportivo antes de dirigir cine.</target>
</context>
</instance>

<instance id="canal.n.18" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.18" senseid="canal.1"/>
<context>
<target>Los <head>canales</head> públicos no podrán emitir publicidad en horario infantil.</target>
</context>
</instance>

<instance id="canal.n.19" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.19" senseid="canal.1"/>
<context>
<target>Tras la tormenta hubo que volver a sintonizar los <head>canales</head> del televisor.</target>
</context>
</instance>

<instance id="canal.n.20" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.20" senseid="canal.1"/>
<context>
<target>De niños solo teníamos dos <head>canales</head> de televisión y veíamos todos los mismos programas.</target>
</context>
</instance>

<instance id="canal.n.21" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="canal.n.21" senseid="canal.2"/>
<context>
<target>Habrá que dragar el <head>canal</head> de acceso al puerto.</target>
</context>
</instance>

<instance id="canal.n.22" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.22" senseid="canal.1"/>
<context>
<target>La audiencia del <head>canal</head> crece gracias a sus series.</target>
</context>
</instance>

<instance id="canal.n.23" docsrc="sample">
<answer instance="canal.n.23" senseid="canal.1"/>
<context>
<target>Sube un vídeo a su <head>canal</head> cada martes.</target>
</context>
</instance>

<instance id="canal.n.24" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="canal.n.24" senseid="canal.2"/>
<context>
<target>Hay un camino de chopos que sigue la orilla del <head>canal</head>.</target>
</context>
</instance>

<instance id="canal.n.25" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="canal.n.25" senseid="canal.3"/>
<context>
<target>Toda la información se difundirá a través de los <head>canales</head> oficiales.</target>
</context>
</instance>

<instance id="canal.n.26" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="canal.n.26" senseid="canal.2"/>
<context>
<target>Un puente de hierro cruza el <head>canal</head> y desde él se ven pasar las barcas.</target>
</context>
</instance>

<instance id="canal.n.27" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="canal.n.27" senseid="canal.2"/>
<context>
<target>Pescábamos en la orilla del <head>canal</head>, donde el agua es más profunda que en el río.</target>
</context>
</instance>

<instance id="canal.n.28" docsrc="sample">
<answer instance="canal.n.28" senseid="canal.2"/>
<context>
<target>El <head>canal</head> une el lago con el mar y sus aguas son medio saladas.</target>
</context>
</instance>

<instance id="canal.n.29" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="canal.n.29" senseid="canal.2"/>
<context>
<previous>El molino lleva un siglo parado.</previous>
<target>Por su <head>canal</head>, sin embargo, sigue corriendo el agua.</target>
</context>
</instance>

<instance id="canal.n.30" docsrc="sample">
<answer instance="canal.n.30" senseid="canal.2"/>
<context>
<target>Un carguero encalló en el <head>canal</head> y bloqueó el paso de los demás barcos.</target>
</context>
</instance>

<instance id="canal.n.31" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.31" senseid="canal.1"/>
<context>
<target>El ministro hizo esas declaraciones a un <head>canal</head> de televisión extranjero.</target>
</context>
</instance>

<instance id="canal.n.32" docsrc="sample">
<answer instance="canal.n.32" senseid="canal.3"/>
<context>
<target>La tienda en línea es ya el principal <head>canal</head> de venta de la marca.</target>
</context>
</instance>

<instance id="canal.n.33" docsrc="sample">
<answer instance="canal.n.33" senseid="canal.3"/>
<context>
<target>Pese a la crisis, los <head>canales</head> de diálogo entre los dos países siguen abiertos.</target>
</context>
</instance>

<instance id="canal.n.34" docsrc="sample">
<answer instance="canal.n.34" senseid="canal.2"/>
<context>
<target>Aparecieron cientos de peces muertos en las aguas del <head>canal</head>.</target>
</context>
</instance>

<instance id="canal.n.35" docsrc="sample">
<answer instance="canal.n.35" senseid="canal.2"/>
<context>
<target>Recorrimos en barca los <head>canales</head> de Ámsterdam.</target>
</context>
</instance>

<instance id="canal.n.36" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="canal.n.36" senseid="canal.2"/>
<context>
<target>Una red de <head>canales</head> y acequias reparte el agua por todo el valle.</target>
</context>
</instance>

<instance id="canal.n.37" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="canal.n.37" senseid="canal.2"/>
<context>
<target>Las obras del <head>canal</head> que unirá los dos ríos durarán seis años.</target>
</context>
</instance>

<instance id="canal.n.38" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.38" senseid="canal.1"/>
<context>
<target>Ese <head>canal</head> emite documentales y programas de viajes las veinticuatro horas.</target>
</context>
</instance>

<instance id="canal.n.39" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="canal.n.39" senseid="canal.3"/>
<context>
<target>La protesta se transmitió por los <head>canales</head> diplomáticos habituales.</target>
</context>
</instance>

<instance id="canal.n.40" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="canal.n.40" senseid="canal.3"/>
<context>
<target>Los dos gobiernos mantienen abierto un <head>canal</head> de diálogo.</target>
</context>
</instance>

<instance id="canal.n.41" docsrc="sample">
<answer instance="canal.n.41" senseid="canal.1"/>
<context>
<target>El <head>canal</head> de televisión emitirá el partido en directo y en abierto.</target>
</context>
</instance>

<instance id="canal.n.42" docsrc="sample">
<answer instance="canal.n.42" senseid="canal.2"/>
<context>
<target>El agua del <head>canal</head> bajaba turbia después de las lluvias.</target>
</context>
</instance>

<instance id="canal.n.43" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="canal.n.43" senseid="canal.2"/>
<context>
<target>Los turistas navegan por los <head>canales</head> de Venecia en barcos abarrotados.</target>
</context>
</instance>

<instance id="canal.n.44" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="canal.n.44" senseid="canal.2"/>
<context>
<target>Los romanos excavaron un <head>canal</head> en la roca para desviar el río.</target>
</context>
</instance>

<instance id="canal.n.45" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="canal.n.45" senseid="canal.2"/>
<context>
<target>Sin agua en los <head>canales</head> de riego, los agricultores perderán la cosecha.</target>
</context>
</instance>

<instance id="canal.n.46" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.46" senseid="canal.1"/>
<context>
<target>Cambia de <head>canal</head>, que empiezan las noticias.</target>
</context>
</instance>

<instance id="canal.n.47" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.47" senseid="canal.1"/>
<context>
<target>Varios <head>canales</head> de televisión emitieron la entrevista a la misma hora.</target>
</context>
</instance>

<instance id="canal.n.48" docsrc="sample">
<answer instance="canal.n.48" senseid="canal.1"/>
<context>
<target>El paquete básico incluye sesenta <head>canales</head> por cable.</target>
</context>
</instance>

<instance id="canal.n.49" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="canal.n.49" senseid="canal.2"/>
<context>
<target>El <head>canal</head> de riego toma el agua del río y la lleva a los campos.</target>
</context>
</instance>

<instance id="canal.n.50" docsrc="sample">
<answer instance="canal.n.50" senseid="canal.1"/>
<context>
<target>El Gobierno concederá licencias para cuatro nuevos <head>canales</head> de televisión.</target>
</context>
</instance>

<instance id="canal.n.51" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="canal.n.51" senseid="canal.3"/>
<context>
<target>La ayuda llegará a través de <head>canales</head> humanitarios independientes.</target>
</context>
</instance>

<instance id="canal.n.52" docsrc="sample">
<answer instance="canal.n.52" senseid="canal.3"/>
<context>
<target>Presente su queja por el <head>canal</head> adecuado y recibirá respuesta en diez días.</target>
</context>
</instance>

<instance id="canal.n.53" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.53" senseid="canal.1"/>
<context>
<target>Abrió un <head>canal</head> de cocina en internet y ya tiene un millón de suscriptores.</target>
</context>
</instance>

<instance id="canal.n.54" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.54" senseid="canal.1"/>
<context>
<target>La directora del <head>canal</head> presentó la programación de otoño.</target>
</context>
</instance>

<instance id="canal.n.55" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.55" senseid="canal.1"/>
<context>
<target>El <head>canal</head> de noticias despidió a su presentador más conocido.</target>
</context>
</instance>

<instance id="canal.n.56" docsrc="sample">
<answer instance="canal.n.56" senseid="canal.1"/>
<context>
<target>La telenovela convirtió al <head>canal</head> en líder de audiencia.</target>
</context>
</instance>

<instance id="canal.n.57" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.57" senseid="canal.1"/>
<context>
<previous>La entrevista se grabó hace un mes.</previous>
<target>El <head>canal</head> decidió no emitirla hasta después del juicio.</target>
<following>Los periodistas de la casa protestaron por escrito.</following>
</context>
</instance>

<instance id="canal.n.58" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="canal.n.58" senseid="canal.3"/>
<context>
<target>Faltan <head>canales</head> de comunicación entre las familias y el colegio.</target>
</context>
</instance>

<instance id="canal.n.59" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="canal.n.59" senseid="canal.3"/>
<context>
<target>Los pequeños productores buscan <head>canales</head> de distribución sin intermediarios.</target>
</context>
</instance>

<instance id="canal.n.60" docsrc="sample">
<answer instance="canal.n.60" senseid="canal.3"/>
<context>
<target>El Gobierno quiere abrir un <head>canal</head> de comunicación directo con los ciudadanos.</target>
</context>
</instance>

<instance id="canal.n.61" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="canal.n.61" senseid="canal.2"/>
<context>
<target>La nadadora cruzó el <head>canal</head> de la Mancha en once horas.</target>
</context>
</instance>

<instance id="canal.n.62" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="canal.n.62" senseid="canal.2"/>
<context>
<target>Los barcos tardan unas diez horas en cruzar el <head>canal</head>.</target>
</context>
</instance>

<instance id="canal.n.63" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.63" senseid="canal.1"/>
<context>
<target>Un <head>canal</head> de noticias difundió las primeras imágenes del rescate.</target>
</context>
</instance>

<instance id="canal.n.64" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="canal.n.64" senseid="canal.2"/>
<context>
<target>La ampliación del <head>canal</head> de Panamá permitió el paso de barcos más grandes.</target>
</context>
</instance>

<instance id="canal.n.65" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="canal.n.65" senseid="canal.2"/>
<context>
<target>El embalse abastece de agua a la ciudad por un <head>canal</head> de cuarenta kilómetros.</target>
</context>
</instance>

<instance id="canal.n.66" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.66" senseid="canal.1"/>
<context>
<target>Todos los <head>canales</head> interrumpieron sus programas para dar el discurso en directo.</target>
</context>
</instance>

<instance id="canal.n.67" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.67" senseid="canal.1"/>
<context>
<target>¿Qué <head>canal</head> emite hoy el programa de cocina?</target>
</context>
</instance>

<instance id="canal.n.68" docsrc="sample">
<answer instance="canal.n.68" senseid="canal.3"/>
<context>
<previous>Circulan muchos rumores.</previous>
<target>Las autoridades piden informarse solo por los <head>canales</head> oficiales.</target>
</context>
</instance>

<instance id="canal.n.69" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.69" senseid="canal.1"/>
<context>
<target>El periodista presenta un programa de debate en un <head>canal</head> de televisión local.</target>
</context>
</instance>

<instance id="canal.n.70" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.70" senseid="canal.1"/>
<context>
<target>La presentadora ha fichado por un <head>canal</head> de la competencia.</target>
</context>
</instance>

<instance id="canal.n.71" docsrc="sample">
<answer instance="canal.n.71" senseid="canal.2"/>
<context>
<target>Los bomberos rescataron a un perro que había caído al <head>canal</head>.</target>
</context>
</instance>

<instance id="canal.n.72" docsrc="sample">
<answer instance="canal.n.72" senseid="canal.2"/>
<context>
<target>Las barcazas subían el trigo por el <head>canal</head>, de esclusa en esclusa.</target>
</context>
</instance>

<instance id="canal.n.73" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.73" senseid="canal.1"/>
<context>
<target>Veo las noticias siempre en el mismo <head>canal</head> de la tele.</target>
</context>
</instance>

<instance id="canal.n.74" docsrc="sample">
<answer instance="canal.n.74" senseid="canal.1"/>
<context>
<target>El <head>canal</head> retransmitió la gala sin cortes publicitarios.</target>
</context>
</instance>

<instance id="canal.n.75" docsrc="sample">
<answer instance="canal.n.75" senseid="canal.3"/>
<context>
<target>El correo es nuestro único <head>canal</head> de comunicación con los clientes.</target>
</context>
</instance>

<instance id="canal.n.76" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.76" senseid="canal.1"/>
<context>
<target>El programa cambió de <head>canal</head> y perdió la mitad de su audiencia.</target>
</context>
</instance>

<instance id="canal.n.77" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.77" senseid="canal.1"/>
<context>
<target>Los <head>canales</head> privados de televisión perdieron audiencia el mes pasado.</target>
</context>
</instance>

<instance id="canal.n.78" docsrc="sample">
<answer instance="canal.n.78" senseid="canal.1"/>
<context>
<target>El documental se estrena esta noche en el <head>canal</head> público.</target>
</context>
</instance>

<instance id="canal.n.79" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.79" senseid="canal.1"/>
<context>
<previous>La serie no gustó.</previous>
<target>El <head>canal</head> la retiró de su programación tras emitir cuatro capítulos.</target>
</context>
</instance>

<instance id="canal.n.80" docsrc="sample">
<answer instance="canal.n.80" senseid="canal.3"/>
<context>
<target>La embajada sirvió de <head>canal</head> para negociar el alto el fuego.</target>
</context>
</instance>

<instance id="canal.n.81" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="canal.n.81" senseid="canal.2"/>
<context>
<target>El <head>canal</head> lleva el agua del pantano hasta las huertas.</target>
</context>
</instance>

<instance id="canal.n.82" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.82" senseid="canal.1"/>
<context>
<target>Tres millones de espectadores vieron la película en el <head>canal</head> privado.</target>
</context>
</instance>

<instance id="canal.n.83" docsrc="sample">
<answer instance="canal.n.83" senseid="canal.3"/>
<context>
<target>Internet ha abierto nuevos <head>canales</head> de venta para los productos del campo.</target>
</context>
</instance>

<instance id="canal.n.84" docsrc="sample">
<answer instance="canal.n.84" senseid="canal.1"/>
<context>
<target>Un <head>canal</head> de pago ha comprado los derechos de la liga.</target>
</context>
</instance>

<instance id="canal.n.85" docsrc="sample">
<answer instance="canal.n.85" senseid="canal.2"/>
<context>
<target>Las lluvias desbordaron el <head>canal</head> e inundaron los arrozales.</target>
</context>
</instance>

<instance id="canal.n.86" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.86" senseid="canal.1"/>
<context>
<target>El concurso lleva quince años en antena en el mismo <head>canal</head>.</target>
</context>
</instance>

<instance id="canal.n.87" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="canal.n.87" senseid="canal.3"/>
<context>
<target>Los clientes pueden reclamar a través de cualquier <head>canal</head> de atención de la empresa.</target>
</context>
</instance>

<instance id="canal.n.88" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.88" senseid="canal.1"/>
<context>
<target>Su <head>canal</head> de vídeos tiene más espectadores que muchas cadenas de televisión.</target>
</context>
</instance>

<instance id="canal.n.89" docsrc="sample">
<answer instance="canal.n.89" senseid="canal.1"/>
<context>
<target>Los informativos del <head>canal</head> autonómico son los más vistos de la región.</target>
</context>
</instance>

<instance id="canal.n.90" docsrc="sample">
<answer instance="canal.n.90" senseid="canal.2"/>
<context>
<previous>La sequía ha bajado el nivel de los lagos.</previous>
<target>Cada día cruzan menos buques el <head>canal</head> de Panamá.</target>
<following>Las navieras buscan ya otras rutas.</following>
</context>
</instance>

<instance id="canal.n.91" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="canal.n.91" senseid="canal.2"/>
<context>
<target>El velero esperó a la marea alta para navegar por el <head>canal</head>.</target>
</context>
</instance>

<instance id="canal.n.92" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.92" senseid="canal.1"/>
<context>
<target>Cuando salen los anuncios cambio de <head>canal</head> o apago la televisión.</target>
</context>
</instance>

<instance id="canal.n.93" docsrc="sample">
<answer instance="canal.n.93" senseid="canal.2"/>
<context>
<target>En invierno el <head>canal</head> se hiela y la gente patina bajo los puentes.</target>
</context>
</instance>

<instance id="canal.n.94" docsrc="sample">
<cat scheme="ANPA" code="SOC:COMUNICACION"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="canal.n.94" senseid="canal.1"/>
<context>
<target>La cadena lanzará un <head>canal</head> de pago con series y películas.</target>
</context>
</instance>

<instance id="canal.n.95" docsrc="sample">
<cat scheme="ANPA" code="TRI:SUCESOS"/>
<cat scheme="IPTC" code="02000000"/>
<answer instance="canal.n.95" senseid="canal.2"/>
<context>
<target>Un coche se salió del puente y cayó al agua del <head>canal</head>.</target>
</context>
</instance>

<instance id="canal.n.96" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="canal.n.96" senseid="canal.3"/>
<context>
<target>Los sindicatos dan por roto todo <head>canal</head> de comunicación con la dirección.</target>
</context>
</instance>

<instance id="canal.n.97" docsrc="sample">
<answer instance="canal.n.97" senseid="canal.1"/>
<context>
<target>En el hotel solo se veían dos <head>canales</head>, y los dos en alemán.</target>
</context>
</instance>

<instance id="canal.n.98" docsrc="sample">
<answer instance="canal.n.98" senseid="canal.2"/>
<context>
<target>Los agricultores limpian el <head>canal</head> de riego antes de la primavera.</target>
</context>
</instance>

<instance id="canal.n.99" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="canal.n.99" senseid="canal.3"/>
<context>
<target>La empresa vende sus productos a través de varios <head>canales</head> de distribución.</target>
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
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="ganar.v.2" senseid="ganar.1"/>
<context>
<target>Te <head>gané</head> la apuesta, así que pagas tú la cena.</target>
</context>
</instance>

<instance id="ganar.v.3" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="ganar.v.3" senseid="ganar.1"/>
<context>
<previous>Nadie contaba con ellas.</previous>
<target>Acabaron <head>ganando</head> la liga y la copa el mismo año.</target>
</context>
</instance>

<instance id="ganar.v.4" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="ganar.v.4" senseid="ganar.3"/>
<context>
<target>El comercio electrónico sigue <head>ganando</head> terreno poco a poco.</target>
</context>
</instance>

<instance id="ganar.v.5" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="ganar.v.5" senseid="ganar.2"/>
<context>
<target>Trabaja doce horas al día y apenas <head>gana</head> dinero para vivir.</target>
</context>
</instance>

<instance id="ganar.v.6" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="ganar.v.6" senseid="ganar.2"/>
<context>
<target>En la capital <head>ganarías</head> un sueldo mejor, pero lo gastarías en vivienda.</target>
</context>
</instance>

<instance id="ganar.v.7" docsrc="sample">
<answer instance="ganar.v.7" senseid="ganar.1"/>
<context>
<target>La película <head>ganó</head> cinco premios en el festival.</target>
</context>
</instance>

<instance id="ganar.v.8" docsrc="sample">
<answer instance="ganar.v.8" senseid="ganar.1"/>
<context>
<target>Hemos <head>ganado</head> el partido, pero todavía no el campeonato.</target>
</context>
</instance>

<instance id="ganar.v.9" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="ganar.v.9" senseid="ganar.3"/>
<context>
<target>Con la práctica irás <head>ganando</head> confianza y soltura.</target>
</context>
</instance>

<instance id="ganar.v.10" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="ganar.v.10" senseid="ganar.1"/>
<context>
<target>El aspirante <head>ganó</head> el combate a los puntos.</target>
</context>
</instance>

<instance id="ganar.v.11" docsrc="sample">
<answer instance="ganar.v.11" senseid="ganar.2"/>
<context>
<target>Las mujeres siguen <head>ganando</head> menos que los hombres por el mismo trabajo.</target>
</context>
</instance>

<instance id="ganar.v.12" docsrc="sample">
<answer instance="ganar.v.12" senseid="ganar.1"/>
<context>
<target>¿Quién va <head>ganando</head> el partido?</target>
</context>
</instance>

<instance id="ganar.v.13" docsrc="sample">
<answer instance="ganar.v.13" senseid="ganar.2"/>
<context>
<target>La empresa <head>ganó</head> cuarenta millones de euros, el doble que el año anterior.</target>
</context>
</instance>

<instance id="ganar.v.14" docsrc="sample">
<answer instance="ganar.v.14" senseid="ganar.1"/>
<context>
<target>Los vecinos <head>ganaron</head> el juicio contra la constructora.</target>
</context>
</instance>

<instance id="ganar.v.15" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="ganar.v.15" senseid="ganar.1"/>
<context>
<target>Quien <head>gane</head> las elecciones tendrá que pactar con sus rivales.</target>
</context>
</instance>

<instance id="ganar.v.16" docsrc="sample">
<answer instance="ganar.v.16" senseid="ganar.3"/>
<context>
<target>Hizo unas prácticas para <head>ganar</head> experiencia.</target>
</context>
</instance>

<instance id="ganar.v.17" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="ganar.v.17" senseid="ganar.1"/>
<context>
<target>Jugamos bien, pero el rival mereció <head>ganar</head> el partido.</target>
</context>
</instance>

<instance id="ganar.v.18" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="ganar.v.18" senseid="ganar.1"/>
<context>
<target>La oposición <head>ganará</head> las elecciones si se cumplen los sondeos.</target>
</context>
</instance>

<instance id="ganar.v.19" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="ganar.v.19" senseid="ganar.2"/>
<context>
<previous>Compró los terrenos cuando nadie los quería.</previous>
<target>Al venderlos <head>ganó</head> una fortuna.</target>
</context>
</instance>

<instance id="ganar.v.20" docsrc="sample">
<answer instance="ganar.v.20" senseid="ganar.3"/>
<context>
<target>El bebé ha <head>ganado</head> peso desde la última revisión.</target>
</context>
</instance>

<instance id="ganar.v.21" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="ganar.v.21" senseid="ganar.2"/>
<context>
<target>Emigró para <head>ganar</head> dinero y volver al cabo de unos años.</target>
</context>
</instance>

<instance id="ganar.v.22" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="ganar.v.22" senseid="ganar.3"/>
<context>
<target>El tren <head>ganaba</head> velocidad a medida que dejaba atrás la estación.</target>
</context>
</instance>

<instance id="ganar.v.23" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="ganar.v.23" senseid="ganar.1"/>
<context>
<target>La atleta ha <head>ganado</head> dos medallas de oro en el campeonato.</target>
</context>
</instance>

<instance id="ganar.v.24" docsrc="sample">
<answer instance="ganar.v.24" senseid="ganar.1"/>
<context>
<target>El presidente volvió a <head>ganar</head> las elecciones con más de la mitad de los votos.</target>
</context>
</instance>

<instance id="ganar.v.25" docsrc="sample">
<answer instance="ganar.v.25" senseid="ganar.1"/>
<context>
<target>La escritora ha <head>ganado</head> el premio nacional de poesía.</target>
</context>
</instance>

<instance id="ganar.v.26" docsrc="sample">
<answer instance="ganar.v.26" senseid="ganar.1"/>
<context>
<previous>El puerto final rompió el pelotón.</previous>
<target>La ciclista <head>ganó</head> la etapa con dos minutos de ventaja.</target>
<following>Mañana saldrá vestida de líder.</following>
</context>
</instance>

<instance id="ganar.v.27" docsrc="sample">
<answer instance="ganar.v.27" senseid="ganar.2"/>
<context>
<target>Una enfermera <head>gana</head> aquí menos de dos mil euros al mes.</target>
</context>
</instance>

<instance id="ganar.v.28" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="ganar.v.28" senseid="ganar.1"/>
<context>
<target>Si <head>gana</head> el partido de mañana, el equipo será campeón de liga.</target>
</context>
</instance>

<instance id="ganar.v.29" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="ganar.v.29" senseid="ganar.3"/>
<context>
<target>El desierto <head>gana</head> terreno cada año.</target>
</context>
</instance>

<instance id="ganar.v.30" docsrc="sample">
<answer instance="ganar.v.30" senseid="ganar.2"/>
<context>
<target>¿Cuánto <head>ganas</head> en tu nuevo empleo?</target>
</context>
</instance>

<instance id="ganar.v.31" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="ganar.v.31" senseid="ganar.2"/>
<context>
<target>Da clases particulares para <head>ganarse</head> un sobresueldo.</target>
</context>
</instance>

<instance id="ganar.v.32" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="ganar.v.32" senseid="ganar.1"/>
<context>
<target>Mi abuela siempre me <head>gana</head> al ajedrez.</target>
</context>
</instance>

<instance id="ganar.v.33" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="ganar.v.33" senseid="ganar.1"/>
<context>
<target>Es el único club que ha <head>ganado</head> la copa tres veces seguidas.</target>
</context>
</instance>

<instance id="ganar.v.34" docsrc="sample">
<answer instance="ganar.v.34" senseid="ganar.3"/>
<context>
<target>El guiso <head>gana</head> en sabor si reposa una noche.</target>
</context>
</instance>

<instance id="ganar.v.35" docsrc="sample">
<answer instance="ganar.v.35" senseid="ganar.1"/>
<context>
<target>El candidato <head>ganó</head> por apenas trescientos votos.</target>
</context>
</instance>

<instance id="ganar.v.36" docsrc="sample">
<answer instance="ganar.v.36" senseid="ganar.2"/>
<context>
<target>El pan hay que <head>ganárselo</head> trabajando, repetía mi padre.</target>
</context>
</instance>

<instance id="ganar.v.37" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="ganar.v.37" senseid="ganar.3"/>
<context>
<target>El avión fue <head>ganando</head> altura sobre la bahía.</target>
</context>
</instance>

<instance id="ganar.v.38" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="ganar.v.38" senseid="ganar.1"/>
<context>
<target>Ningún ejército podía <head>ganar</head> aquella guerra en invierno.</target>
</context>
</instance>

<instance id="ganar.v.39" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="ganar.v.39" senseid="ganar.1"/>
<context>
<target>Si <head>ganamos</head> el domingo, jugaremos la final.</target>
</context>
</instance>

<instance id="ganar.v.40" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="ganar.v.40" senseid="ganar.2"/>
<context>
<target>El futbolista <head>ganará</head> seis millones de euros por temporada.</target>
</context>
</instance>

<instance id="ganar.v.41" docsrc="sample">
<answer instance="ganar.v.41" senseid="ganar.1"/>
<context>
<target>El torneo se le resistía y por fin consiguió <head>ganarlo</head> a los treinta y cinco años.</target>
</context>
</instance>

<instance id="ganar.v.42" docsrc="sample">
<answer instance="ganar.v.42" senseid="ganar.3"/>
<context>
<target>Con los años, su prosa ha <head>ganado</head> en claridad.</target>
</context>
</instance>

<instance id="ganar.v.43" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="ganar.v.43" senseid="ganar.1"/>
<context>
<target>El sí <head>ganó</head> el referéndum en todas las provincias.</target>
</context>
</instance>

<instance id="ganar.v.44" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="ganar.v.44" senseid="ganar.1"/>
<context>
<target>El coro del instituto <head>ganó</head> el concurso nacional.</target>
</context>
</instance>

<instance id="ganar.v.45" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="ganar.v.45" senseid="ganar.3"/>
<context>
<target>Si dejas de hacer ejercicio, <head>ganarás</head> peso.</target>
</context>
</instance>

<instance id="ganar.v.46" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="ganar.v.46" senseid="ganar.2"/>
<context>
<previous>La cosecha ha sido excelente.</previous>
<target>Pero con estos precios el agricultor solo <head>gana</head> unos céntimos por kilo.</target>
<following>Muchos dejarán la fruta en el árbol.</following>
</context>
</instance>

<instance id="ganar.v.47" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="ganar.v.47" senseid="ganar.3"/>
<context>
<target>Las marcas blancas <head>ganan</head> popularidad entre los jóvenes.</target>
</context>
</instance>

<instance id="ganar.v.48" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="ganar.v.48" senseid="ganar.1"/>
<context>
<target>Los visitantes <head>ganaban</head> por veinte puntos al llegar al descanso.</target>
</context>
</instance>

<instance id="ganar.v.49" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="ganar.v.49" senseid="ganar.1"/>
<context>
<target>¡Que <head>gane</head> el mejor!</target>
</context>
</instance>

<instance id="ganar.v.50" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="ganar.v.50" senseid="ganar.2"/>
<context>
<target>Mi hermana <head>gana</head> más dinero que yo y trabaja menos horas.</target>
</context>
</instance>

<instance id="ganar.v.51" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="ganar.v.51" senseid="ganar.2"/>
<context>
<target>Un obrero <head>gana</head> unos mil trescientos euros al mes en esa fábrica.</target>
</context>
</instance>

<instance id="ganar.v.52" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="ganar.v.52" senseid="ganar.3"/>
<context>
<previous>Los meteorólogos vigilan su trayectoria.</previous>
<target>La tormenta <head>ganará</head> intensidad al acercarse a la costa.</target>
</context>
</instance>

<instance id="ganar.v.53" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="ganar.v.53" senseid="ganar.3"/>
<context>
<target>La idea de adelantar los comicios <head>gana</head> fuerza dentro del Gobierno.</target>
</context>
</instance>

<instance id="ganar.v.54" docsrc="sample">
<answer instance="ganar.v.54" senseid="ganar.2"/>
<context>
<target>La mitad de los trabajadores <head>gana</head> un salario que no llega a fin de mes.</target>
</context>
</instance>

<instance id="ganar.v.55" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="ganar.v.55" senseid="ganar.1"/>
<context>
<target>Para <head>ganar</head> la liga hay que ser regular todo el año.</target>
</context>
</instance>

<instance id="ganar.v.56" docsrc="sample">
<answer instance="ganar.v.56" senseid="ganar.1"/>
<context>
<target>Con ese cuento <head>ganó</head> su primer premio en un concurso escolar.</target>
</context>
</instance>

<instance id="ganar.v.57" docsrc="sample">
<answer instance="ganar.v.57" senseid="ganar.1"/>
<context>
<target>El equipo no <head>gana</head> un partido fuera de casa desde octubre.</target>
</context>
</instance>

<instance id="ganar.v.58" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="ganar.v.58" senseid="ganar.1"/>
<context>
<target>Su segunda novela <head>ganó</head> el premio de la crítica.</target>
</context>
</instance>

<instance id="ganar.v.59" docsrc="sample">
<answer instance="ganar.v.59" senseid="ganar.2"/>
<context>
<target>Quienes <head>ganen</head> menos del salario mínimo no pagarán el impuesto.</target>
</context>
</instance>

<instance id="ganar.v.60" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="ganar.v.60" senseid="ganar.1"/>
<context>
<target><head>Ganar</head> una medalla olímpica fue la mayor victoria de su carrera.</target>
</context>
</instance>

<instance id="ganar.v.61" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="ganar.v.61" senseid="ganar.2"/>
<context>
<target>Es difícil <head>ganarse</head> la vida con la pintura sin tener otro empleo.</target>
</context>
</instance>

<instance id="ganar.v.62" docsrc="sample">
<answer instance="ganar.v.62" senseid="ganar.3"/>
<context>
<target>Poco a poco se <head>ganó</head> el respeto de sus compañeros.</target>
</context>
</instance>

<instance id="ganar.v.63" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="ganar.v.63" senseid="ganar.1"/>
<context>
<target>Los jugadores sueñan con <head>ganar</head> el mundial.</target>
</context>
</instance>

<instance id="ganar.v.64" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="ganar.v.64" senseid="ganar.2"/>
<context>
<target>Los bancos <head>ganan</head> más dinero cuando suben los intereses.</target>
</context>
</instance>

<instance id="ganar.v.65" docsrc="sample">
<answer instance="ganar.v.65" senseid="ganar.3"/>
<context>
<target>El abogado pidió otro informe solo para <head>ganar</head> tiempo.</target>
</context>
</instance>

<instance id="ganar.v.66" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="ganar.v.66" senseid="ganar.1"/>
<context>
<target>Las campeonas <head>ganaron</head> la final sin ceder un solo set.</target>
</context>
</instance>

<instance id="ganar.v.67" docsrc="sample">
<answer instance="ganar.v.67" senseid="ganar.2"/>
<context>
<target><head>Ganaron</head> miles de euros con la venta del piso.</target>
</context>
</instance>

<instance id="ganar.v.68" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="ganar.v.68" senseid="ganar.3"/>
<context>
<target>Al tirar el tabique <head>ganamos</head> espacio y luz.</target>
</context>
</instance>

<instance id="ganar.v.69" docsrc="sample">
<answer instance="ganar.v.69" senseid="ganar.3"/>
<context>
<target>El viento fue <head>ganando</head> fuerza a lo largo de la tarde.</target>
</context>
</instance>

<instance id="ganar.v.70" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="ganar.v.70" senseid="ganar.2"/>
<context>
<target>El grupo hotelero <head>ganará</head> este año doce millones de dólares, según sus previsiones de beneficios.</target>
</context>
</instance>

<instance id="ganar.v.71" docsrc="sample">
<answer instance="ganar.v.71" senseid="ganar.2"/>
<context>
<target>Ha <head>ganado</head> mucho dinero invirtiendo en bolsa.</target>
</context>
</instance>

<instance id="ganar.v.72" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="ganar.v.72" senseid="ganar.2"/>
<context>
<target>Se <head>gana</head> la vida arreglando bicicletas.</target>
</context>
</instance>

<instance id="ganar.v.73" docsrc="sample">
<answer instance="ganar.v.73" senseid="ganar.2"/>
<context>
<target>Se <head>ganaban</head> la vida vendiendo pescado de puerta en puerta.</target>
</context>
</instance>

<instance id="ganar.v.74" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="ganar.v.74" senseid="ganar.1"/>
<context>
<target>El campeón <head>ganó</head> la carrera y sumó su quinta victoria de la temporada.</target>
</context>
</instance>

<instance id="ganar.v.75" docsrc="sample">
<answer instance="ganar.v.75" senseid="ganar.1"/>
<context>
<target>No basta con empatar: necesitan <head>ganarle</head> al líder en su campo.</target>
</context>
</instance>

<instance id="ganar.v.76" docsrc="sample">
<answer instance="ganar.v.76" senseid="ganar.3"/>
<context>
<target>Con la reforma, el barrio ha <head>ganado</head> en seguridad y en calidad de vida.</target>
</context>
</instance>

<instance id="ganar.v.77" docsrc="sample">
<answer instance="ganar.v.77" senseid="ganar.3"/>
<context>
<target>La bicicleta <head>gana</head> terreno al coche en las ciudades medianas.</target>
</context>
</instance>

<instance id="ganar.v.78" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="ganar.v.78" senseid="ganar.1"/>
<context>
<target>El equipo local <head>ganó</head> la final del campeonato con un gol de penalti.</target>
</context>
</instance>

<instance id="ganar.v.79" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="ganar.v.79" senseid="ganar.2"/>
<context>
<target>Se <head>ganó</head> la vida trabajando de taxista hasta la jubilación.</target>
</context>
</instance>

<instance id="ganar.v.80" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="ganar.v.80" senseid="ganar.1"/>
<context>
<target>Nunca habíamos <head>ganado</head> en ese estadio.</target>
</context>
</instance>

<instance id="ganar.v.81" docsrc="sample">
<answer instance="ganar.v.81" senseid="ganar.2"/>
<context>
<target>La compañía espera <head>ganar</head> un diez por ciento más gracias a las ventas en el exterior.</target>
</context>
</instance>

<instance id="ganar.v.82" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="ganar.v.82" senseid="ganar.1"/>
<context>
<target>Perdieron muchas batallas antes de <head>ganar</head> la primera.</target>
</context>
</instance>

<instance id="ganar.v.83" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="ganar.v.83" senseid="ganar.3"/>
<context>
<target>La energía solar <head>gana</head> cada vez más peso en la economía.</target>
</context>
</instance>

<instance id="ganar.v.84" docsrc="sample">
<answer instance="ganar.v.84" senseid="ganar.2"/>
<context>
<target>Nadie abre un negocio si no piensa <head>ganar</head> dinero.</target>
</context>
</instance>

<instance id="ganar.v.85" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="ganar.v.85" senseid="ganar.3"/>
<context>
<target>El Gobierno intenta <head>ganar</head> tiempo mientras crecen las protestas.</target>
</context>
</instance>

<instance id="ganar.v.86" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="ganar.v.86" senseid="ganar.1"/>
<context>
<target>El club <head>ganó</head> su último título europeo hace veinte años.</target>
</context>
</instance>

<instance id="ganar.v.87" docsrc="sample">
<answer instance="ganar.v.87" senseid="ganar.3"/>
<context>
<target>La maestra tardó poco en <head>ganarse</head> la confianza de los alumnos.</target>
</context>
</instance>

<instance id="ganar.v.88" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="ganar.v.88" senseid="ganar.2"/>
<context>
<target>En mi primer trabajo <head>ganaba</head> seiscientos euros al mes.</target>
</context>
</instance>

<instance id="ganar.v.89" docsrc="sample">
<answer instance="ganar.v.89" senseid="ganar.2"/>
<context>
<target>Los directivos <head>ganan</head> cuarenta veces el sueldo de un empleado.</target>
</context>
</instance>

<instance id="ganar.v.90" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="ganar.v.90" senseid="ganar.1"/>
<context>
<target>La selección <head>ganó</head> por dos goles a cero y se clasificó para la final.</target>
</context>
</instance>

<instance id="ganar.v.91" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="ganar.v.91" senseid="ganar.2"/>
<context>
<target><head>Gano</head> un buen sueldo, pero el trabajo no me deja tiempo para gastarlo.</target>
</context>
</instance>

<instance id="ganar.v.92" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="ganar.v.92" senseid="ganar.2"/>
<context>
<target>El banco <head>ganó</head> novecientos millones en el primer semestre.</target>
</context>
</instance>

<instance id="ganar.v.93" docsrc="sample">
<answer instance="ganar.v.93" senseid="ganar.2"/>
<context>
<target>En la vendimia <head>ganábamos</head> cincuenta euros al día.</target>
</context>
</instance>

<instance id="ganar.v.94" docsrc="sample">
<answer instance="ganar.v.94" senseid="ganar.1"/>
<context>
<target>El tenista <head>ganó</head> el torneo tras derrotar en la final al número uno.</target>
</context>
</instance>

<instance id="ganar.v.95" docsrc="sample">
<answer instance="ganar.v.95" senseid="ganar.1"/>
<context>
<target>La candidata <head>ganó</head> las elecciones a la alcaldía por un puñado de votos.</target>
</context>
</instance>

<instance id="ganar.v.96" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="ganar.v.96" senseid="ganar.1"/>
<context>
<previous>El entrenador no quiso buscar excusas.</previous>
<target>Nos <head>ganaron</head> porque jugaron mejor, dijo.</target>
</context>
</instance>

<instance id="ganar.v.97" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="ganar.v.97" senseid="ganar.1"/>
<context>
<target><head>Gana</head> la partida quien se queda antes sin cartas.</target>
</context>
</instance>

<instance id="ganar.v.98" docsrc="sample">
<answer instance="ganar.v.98" senseid="ganar.2"/>
<context>
<target>Con lo que <head>ganaba</head> de camarero apenas pagaba el alquiler.</target>
</context>
</instance>

<instance id="ganar.v.99" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="ganar.v.99" senseid="ganar.1"/>
<context>
<target>El piloto salió último y acabó <head>ganando</head> la carrera.</target>
</context>
</instance>

<instance id="ganar.v.100" docsrc="sample">
<answer instance="ganar.v.100" senseid="ganar.1"/>
<context>
<target>Aunque <head>ganara</head> las primarias, le costaría unir al partido.</target>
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
<target>Le pareció lo más <head>natural</head> del mundo quedarse a cenar.</target>
</context>
</instance>

<instance id="natural.a.3" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="natural.a.3" senseid="natural.3"/>
<context>
<target>Casi todos los marineros eran <head>naturales</head> de la misma aldea.</target>
</context>
</instance>

<instance id="natural.a.4" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="natural.a.4" senseid="natural.1"/>
<context>
<target>El humedal actúa como una barrera <head>natural</head> contra las inundaciones.</target>
</context>
</instance>

<instance id="natural.a.5" docsrc="sample">
<answer instance="natural.a.5" senseid="natural.2"/>
<context>
<target>Es muy <head>natural</head> que te sientas triste después de una mudanza.</target>
</context>
</instance>

<instance id="natural.a.6" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="natural.a.6" senseid="natural.1"/>
<context>
<target>Tiñen la lana con colorantes <head>naturales</head> extraídos de plantas.</target>
</context>
</instance>

<instance id="natural.a.7" docsrc="sample">
<answer instance="natural.a.7" senseid="natural.3"/>
<context>
<target>La atleta, <head>natural</head> de León, tiene solo diecinueve años.</target>
</context>
</instance>

<instance id="natural.a.8" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="natural.a.8" senseid="natural.2"/>
<context>
<target>Las dudas son <head>naturales</head> y hasta lógicas al empezar un trabajo.</target>
</context>
</instance>

<instance id="natural.a.9" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="natural.a.9" senseid="natural.1"/>
<context>
<target>La ley protege el patrimonio <head>natural</head> y la biodiversidad.</target>
</context>
</instance>

<instance id="natural.a.10" docsrc="sample">
<answer instance="natural.a.10" senseid="natural.2"/>
<context>
<target>Nada más <head>natural</head> que pedir ayuda cuando uno no puede más.</target>
</context>
</instance>

<instance id="natural.a.11" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="natural.a.11" senseid="natural.1"/>
<context>
<target>Este jabón es un producto <head>natural</head>, sin ingredientes químicos.</target>
</context>
</instance>

<instance id="natural.a.12" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="natural.a.12" senseid="natural.2"/>
<context>
<previous>Llevaba veinte horas conduciendo.</previous>
<target>Era <head>natural</head> que se le cerraran los ojos.</target>
</context>
</instance>

<instance id="natural.a.13" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="natural.a.13" senseid="natural.2"/>
<context>
<target>Enfadarse es una reacción <head>natural</head> ante una injusticia.</target>
</context>
</instance>

<instance id="natural.a.14" docsrc="sample">
<answer instance="natural.a.14" senseid="natural.2"/>
<context>
<target>Lo más <head>natural</head> habría sido llamar antes de venir.</target>
</context>
</instance>

<instance id="natural.a.15" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="natural.a.15" senseid="natural.2"/>
<context>
<target>Como es <head>natural</head>, nadie quiso pagar la cuenta de los demás.</target>
</context>
</instance>

<instance id="natural.a.16" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="natural.a.16" senseid="natural.1"/>
<context>
<target>La cordillera forma una frontera <head>natural</head> entre los dos países.</target>
</context>
</instance>

<instance id="natural.a.17" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="natural.a.17" senseid="natural.1"/>
<context>
<target>La bahía es un puerto <head>natural</head> protegido de todos los vientos.</target>
</context>
</instance>

<instance id="natural.a.18" docsrc="sample">
<answer instance="natural.a.18" senseid="natural.1"/>
<context>
<target>Hay tres rutas señalizadas por el parque <head>natural</head>, entre bosques y lagos.</target>
</context>
</instance>

<instance id="natural.a.19" docsrc="sample">
<answer instance="natural.a.19" senseid="natural.1"/>
<context>
<target>El parque <head>natural</head> protege un bosque de hayas y varias especies de aves.</target>
</context>
</instance>

<instance id="natural.a.20" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="natural.a.20" senseid="natural.1"/>
<context>
<target>El país vive de exportar sus recursos <head>naturales</head>.</target>
</context>
</instance>

<instance id="natural.a.21" docsrc="sample">
<cat scheme="ANPA" code="TRI:SUCESOS"/>
<cat scheme="IPTC" code="02000000"/>
<answer instance="natural.a.21" senseid="natural.3"/>
<context>
<target>Los dos heridos son <head>naturales</head> de Lugo y viajaban en el mismo coche.</target>
</context>
</instance>

<instance id="natural.a.22" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="natural.a.22" senseid="natural.3"/>
<context>
<target><head>Natural</head> de Cádiz, el pintor se instaló muy joven en París.</target>
</context>
</instance>

<instance id="natural.a.23" docsrc="sample">
<cat scheme="ANPA" code="TRI:SUCESOS"/>
<cat scheme="IPTC" code="02000000"/>
<answer instance="natural.a.23" senseid="natural.3"/>
<context>
<target>El fallecido, de sesenta años y <head>natural</head> de Burgos, vivía solo.</target>
</context>
</instance>

<instance id="natural.a.24" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="natural.a.24" senseid="natural.2"/>
<context>
<target>Es <head>natural</head> sentir miedo ante lo desconocido.</target>
</context>
</instance>

<instance id="natural.a.25" docsrc="sample">
<answer instance="natural.a.25" senseid="natural.3"/>
<context>
<target>El autor, <head>natural</head> de Córdoba, vuelve en este libro a la ciudad donde nació.</target>
</context>
</instance>

<instance id="natural.a.26" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="natural.a.26" senseid="natural.2"/>
<context>
<target>Después de semejante derrota, lo <head>natural</head> sería dimitir.</target>
</context>
</instance>

<instance id="natural.a.27" docsrc="sample">
<answer instance="natural.a.27" senseid="natural.3"/>
<context>
<target>El testigo declaró ser <head>natural</head> de Soria y vecino de Madrid.</target>
</context>
</instance>

<instance id="natural.a.28" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="natural.a.28" senseid="natural.1"/>
<context>
<target>El precio del gas <head>natural</head> se ha duplicado en un año.</target>
</context>
</instance>

<instance id="natural.a.29" docsrc="sample">
<answer instance="natural.a.29" senseid="natural.1"/>
<context>
<target>Las plantas crecen mejor con luz <head>natural</head> que con luz artificial.</target>
</context>
</instance>

<instance id="natural.a.30" docsrc="sample">
<answer instance="natural.a.30" senseid="natural.1"/>
<context>
<target>¿Esas flores son <head>naturales</head> o de plástico?</target>
</context>
</instance>

<instance id="natural.a.31" docsrc="sample">
<answer instance="natural.a.31" senseid="natural.1"/>
<context>
<target>Los incendios han dañado el medio <head>natural</head> y los bosques tardarán en recuperarse.</target>
</context>
</instance>

<instance id="natural.a.32" docsrc="sample">
<answer instance="natural.a.32" senseid="natural.1"/>
<context>
<target>La central produce energía con gas <head>natural</head> en lugar de carbón.</target>
</context>
</instance>

<instance id="natural.a.33" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="natural.a.33" senseid="natural.1"/>
<context>
<target>La laguna es una reserva <head>natural</head> en la que anidan miles de aves.</target>
</context>
</instance>

<instance id="natural.a.34" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="natural.a.34" senseid="natural.2"/>
<context>
<target>Al principio cometerás errores, y eso es normal y <head>natural</head>.</target>
</context>
</instance>

<instance id="natural.a.35" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="natural.a.35" senseid="natural.2"/>
<context>
<target>Es <head>natural</head> que estés nervioso antes del examen.</target>
</context>
</instance>

<instance id="natural.a.36" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="natural.a.36" senseid="natural.1"/>
<context>
<target>La explotación de los recursos <head>naturales</head> está acabando con la selva.</target>
</context>
</instance>

<instance id="natural.a.37" docsrc="sample">
<answer instance="natural.a.37" senseid="natural.3"/>
<context>
<target>La escritora, <head>natural</head> de Bilbao, reside en Lisboa desde hace veinte años.</target>
</context>
</instance>

<instance id="natural.a.38" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="natural.a.38" senseid="natural.1"/>
<context>
<target>La reserva <head>natural</head> limita las visitas en época de cría.</target>
</context>
</instance>

<instance id="natural.a.39" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="natural.a.39" senseid="natural.3"/>
<context>
<target>El nuevo portero, de veintitrés años y <head>natural</head> de Rosario, firmó ayer.</target>
</context>
</instance>

<instance id="natural.a.40" docsrc="sample">
<cat scheme="ANPA" code="TRI:SUCESOS"/>
<cat scheme="IPTC" code="02000000"/>
<answer instance="natural.a.40" senseid="natural.3"/>
<context>
<target>El detenido, <head>natural</head> de Zamora, tiene cuarenta y dos años.</target>
</context>
</instance>

<instance id="natural.a.41" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="natural.a.41" senseid="natural.1"/>
<context>
<target>El incendio se debió a causas <head>naturales</head>: lo provocó un rayo.</target>
</context>
</instance>

<instance id="natural.a.42" docsrc="sample">
<answer instance="natural.a.42" senseid="natural.3"/>
<context>
<target>La policía identificó al conductor, un hombre de treinta años <head>natural</head> de Murcia.</target>
</context>
</instance>

<instance id="natural.a.43" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="natural.a.43" senseid="natural.1"/>
<context>
<target>Han descubierto petróleo y gas <head>natural</head> bajo el mar.</target>
</context>
</instance>

<instance id="natural.a.44" docsrc="sample">
<answer instance="natural.a.44" senseid="natural.1"/>
<context>
<target>El museo de ciencias <head>naturales</head> expone el esqueleto de una ballena.</target>
</context>
</instance>

<instance id="natural.a.45" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="natural.a.45" senseid="natural.2"/>
<context>
<target>Como es <head>natural</head>, los padres querían conocer todos los detalles.</target>
</context>
</instance>

<instance id="natural.a.46" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="natural.a.46" senseid="natural.2"/>
<context>
<target>Me pareció <head>natural</head> que no quisiera hablar del asunto.</target>
</context>
</instance>

<instance id="natural.a.47" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="natural.a.47" senseid="natural.1"/>
<context>
<target>El gasoducto llevará gas <head>natural</head> desde el desierto hasta la costa.</target>
</context>
</instance>

<instance id="natural.a.48" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="natural.a.48" senseid="natural.2"/>
<context>
<target>Con este calor, lo <head>natural</head> es que nadie tenga ganas de salir.</target>
</context>
</instance>

<instance id="natural.a.49" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="natural.a.49" senseid="natural.1"/>
<context>
<target>El club cambiará el césped artificial por hierba <head>natural</head>.</target>
</context>
</instance>

<instance id="natural.a.50" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="natural.a.50" senseid="natural.2"/>
<context>
<target>Si nunca has volado, es <head>natural</head> que tengas dudas y algo de miedo.</target>
</context>
</instance>

<instance id="natural.a.51" docsrc="sample">
<answer instance="natural.a.51" senseid="natural.1"/>
<context>
<target>Las mariquitas son enemigos <head>naturales</head> del pulgón.</target>
</context>
</instance>

<instance id="natural.a.52" docsrc="sample">
<answer instance="natural.a.52" senseid="natural.1"/>
<context>
<target>La Luna es el único satélite <head>natural</head> de la Tierra.</target>
</context>
</instance>

<instance id="natural.a.53" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="natural.a.53" senseid="natural.2"/>
<context>
<target>Lo <head>natural</head> es que los hijos acaben llevando la contraria a sus padres.</target>
</context>
</instance>

<instance id="natural.a.54" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="natural.a.54" senseid="natural.2"/>
<context>
<target>Es <head>natural</head> que los niños tengan miedo a la oscuridad.</target>
</context>
</instance>

<instance id="natural.a.55" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="natural.a.55" senseid="natural.2"/>
<context>
<previous>Los socios discuten a menudo.</previous>
<target>Es lógico y <head>natural</head> que haya diferencias, dijo la portavoz.</target>
<following>Negó que peligre el acuerdo.</following>
</context>
</instance>

<instance id="natural.a.56" docsrc="sample">
<answer instance="natural.a.56" senseid="natural.2"/>
<context>
<target>Resulta <head>natural</head> que los padres se preocupen por sus hijos.</target>
</context>
</instance>

<instance id="natural.a.57" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="natural.a.57" senseid="natural.3"/>
<context>
<target>La poeta era <head>natural</head> de un pueblo de Teruel.</target>
</context>
</instance>

<instance id="natural.a.58" docsrc="sample">
<answer instance="natural.a.58" senseid="natural.2"/>
<context>
<target>Con sueldos tan bajos, resulta <head>natural</head> que los jóvenes se marchen.</target>
</context>
</instance>

<instance id="natural.a.59" docsrc="sample">
<answer instance="natural.a.59" senseid="natural.3"/>
<context>
<previous>Encontramos la partida de bautismo.</previous>
<target>Mi bisabuelo era <head>natural</head> de Oaxaca e hijo de labradores.</target>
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
<target>Los linces criados en cautividad serán devueltos a su medio <head>natural</head>.</target>
</context>
</instance>

<instance id="natural.a.62" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="natural.a.62" senseid="natural.1"/>
<context>
<target>Nos bañamos en unas piscinas <head>naturales</head> que el río ha excavado en la roca.</target>
</context>
</instance>

<instance id="natural.a.63" docsrc="sample">
<cat scheme="ANPA" code="TRI:SUCESOS"/>
<cat scheme="IPTC" code="02000000"/>
<answer instance="natural.a.63" senseid="natural.3"/>
<context>
<target>Los detenidos, <head>naturales</head> de Valencia y vecinos de Alicante, tienen entre veinte y treinta años.</target>
</context>
</instance>

<instance id="natural.a.64" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="natural.a.64" senseid="natural.1"/>
<context>
<target>Las catástrofes <head>naturales</head> serán más frecuentes con el cambio del clima.</target>
</context>
</instance>

<instance id="natural.a.65" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="natural.a.65" senseid="natural.2"/>
<context>
<target>Todos encontraron <head>natural</head> que heredara el taller la hija mayor.</target>
</context>
</instance>

<instance id="natural.a.66" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="natural.a.66" senseid="natural.2"/>
<context>
<target>Tras tantos años de amistad, asociarse fue el paso <head>natural</head>.</target>
</context>
</instance>

<instance id="natural.a.67" docsrc="sample">
<answer instance="natural.a.67" senseid="natural.2"/>
<context>
<target>Como era <head>natural</head>, la afición recibió el fichaje con recelo.</target>
</context>
</instance>

<instance id="natural.a.68" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="natural.a.68" senseid="natural.2"/>
<context>
<target>¿No es <head>natural</head> que una madre se preocupe?</target>
</context>
</instance>

<instance id="natural.a.69" docsrc="sample">
<answer instance="natural.a.69" senseid="natural.1"/>
<context>
<target>Los terremotos y otros desastres <head>naturales</head> causaron pérdidas millonarias.</target>
</context>
</instance>

<instance id="natural.a.70" docsrc="sample">
<answer instance="natural.a.70" senseid="natural.1"/>
<context>
<target>En este espacio <head>natural</head> conviven especies de montaña y de río.</target>
</context>
</instance>

<instance id="natural.a.71" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="natural.a.71" senseid="natural.1"/>
<context>
<target>El huracán fue el peor desastre <head>natural</head> que ha sufrido la isla.</target>
</context>
</instance>

<instance id="natural.a.72" docsrc="sample">
<answer instance="natural.a.72" senseid="natural.1"/>
<context>
<target>Prefiero las fibras <head>naturales</head>, como el lino o la lana, a las sintéticas.</target>
</context>
</instance>

<instance id="natural.a.73" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="natural.a.73" senseid="natural.2"/>
<context>
<target>Como es <head>natural</head>, al verlo sintió una gran alegría.</target>
</context>
</instance>

<instance id="natural.a.74" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="natural.a.74" senseid="natural.3"/>
<context>
<target>El nuevo párroco, <head>natural</head> de Ávila, vivió diez años en Perú.</target>
</context>
</instance>

<instance id="natural.a.75" docsrc="sample">
<answer instance="natural.a.75" senseid="natural.2"/>
<context>
<target>Los celos entre hermanos son algo <head>natural</head> a esa edad.</target>
</context>
</instance>

<instance id="natural.a.76" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="natural.a.76" senseid="natural.1"/>
<context>
<previous>El piso es pequeño, pero está bien orientado.</previous>
<target>Todas las habitaciones tienen luz <head>natural</head>.</target>
</context>
</instance>

<instance id="natural.a.77" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="natural.a.77" senseid="natural.1"/>
<context>
<target>La crema está elaborada con ingredientes <head>naturales</head>, sin conservantes.</target>
</context>
</instance>

<instance id="natural.a.78" docsrc="sample">
<answer instance="natural.a.78" senseid="natural.1"/>
<context>
<target>La selección <head>natural</head> favorece a los animales mejor camuflados.</target>
</context>
</instance>

<instance id="natural.a.79" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="natural.a.79" senseid="natural.3"/>
<context>
<target>Sus padres, <head>naturales</head> de Asturias, emigraron a Cuba en un vapor.</target>
</context>
</instance>

<instance id="natural.a.80" docsrc="sample">
<answer instance="natural.a.80" senseid="natural.1"/>
<context>
<previous>El eclipse durará cuatro minutos.</previous>
<target>Miles de personas viajarán para contemplar este fenómeno <head>natural</head>.</target>
<following>Los hoteles están llenos desde enero.</following>
</context>
</instance>

<instance id="natural.a.81" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="natural.a.81" senseid="natural.1"/>
<context>
<target>La tala destruye el hábitat <head>natural</head> de muchas especies.</target>
</context>
</instance>

<instance id="natural.a.82" docsrc="sample">
<answer instance="natural.a.82" senseid="natural.2"/>
<context>
<target>Me parece muy <head>natural</head> que quiera vivir sola.</target>
</context>
</instance>

<instance id="natural.a.83" docsrc="sample">
<answer instance="natural.a.83" senseid="natural.1"/>
<context>
<target>Los animales viven más años en el zoo que en su hábitat <head>natural</head>.</target>
</context>
</instance>

<instance id="natural.a.84" docsrc="sample">
<answer instance="natural.a.84" senseid="natural.1"/>
<context>
<target>La urbanización amenaza uno de los últimos espacios <head>naturales</head> de la costa.</target>
</context>
</instance>

<instance id="natural.a.85" docsrc="sample">
<answer instance="natural.a.85" senseid="natural.3"/>
<context>
<target>La nueva ministra, <head>natural</head> de Valparaíso, es ingeniera de formación.</target>
</context>
</instance>

<instance id="natural.a.86" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="natural.a.86" senseid="natural.2"/>
<context>
<target>Es <head>natural</head> y comprensible que la familia pida explicaciones.</target>
</context>
</instance>

<instance id="natural.a.87" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="natural.a.87" senseid="natural.1"/>
<context>
<target>El Gobierno declarará parque <head>natural</head> toda la sierra para proteger su fauna.</target>
</context>
</instance>

<instance id="natural.a.88" docsrc="sample">
<answer instance="natural.a.88" senseid="natural.1"/>
<context>
<target>Desayuno siempre un zumo <head>natural</head> de naranja.</target>
</context>
</instance>

<instance id="natural.a.89" docsrc="sample">
<answer instance="natural.a.89" senseid="natural.1"/>
<context>
<target>Desconfía de los remedios <head>naturales</head> que prometen curarlo todo.</target>
</context>
</instance>

<instance id="natural.a.90" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="natural.a.90" senseid="natural.3"/>
<context>
<target>El novio es <head>natural</head> de Granada y la novia nació en un pueblo de Jaén.</target>
</context>
</instance>

<instance id="natural.a.91" docsrc="sample">
<answer instance="natural.a.91" senseid="natural.1"/>
<context>
<target>Añada un yogur <head>natural</head> y dos cucharadas de miel.</target>
</context>
</instance>

<instance id="natural.a.92" docsrc="sample">
<answer instance="natural.a.92" senseid="natural.1"/>
<context>
<target>La isla atrae a los viajeros por la belleza de su entorno <head>natural</head>.</target>
</context>
</instance>

<instance id="natural.a.93" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="natural.a.93" senseid="natural.3"/>
<context>
<target>El premio recayó en un joven compositor <head>natural</head> de Medellín.</target>
</context>
</instance>

<instance id="natural.a.94" docsrc="sample">
<answer instance="natural.a.94" senseid="natural.2"/>
<context>
<target>Parece <head>natural</head> que quien más trabaja quiera cobrar más.</target>
</context>
</instance>

<instance id="natural.a.95" docsrc="sample">
<answer instance="natural.a.95" senseid="natural.1"/>
<context>
<target>La tienda solo vende productos <head>naturales</head>, hechos con plantas y aceites.</target>
</context>
</instance>

<instance id="natural.a.96" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="natural.a.96" senseid="natural.1"/>
<context>
<target>El queso madura seis meses en cuevas <head>naturales</head>.</target>
</context>
</instance>

<instance id="natural.a.97" docsrc="sample">
<answer instance="natural.a.97" senseid="natural.1"/>
<context>
<target>El agua es el más escaso de los recursos <head>naturales</head> de la región.</target>
</context>
</instance>

<instance id="natural.a.98" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="natural.a.98" senseid="natural.1"/>
<context>
<target>Del manantial brota agua mineral <head>natural</head> a doce grados.</target>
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
<answer instance="partido.n.2" senseid="partido.1"/>
<context>
<target>El congreso del <head>partido</head> aprobó el programa electoral con pocos votos en contra.</target>
</context>
</instance>

<instance id="partido.n.3" docsrc="sample">
<answer instance="partido.n.3" senseid="partido.3"/>
<context>
<target>Este curso enseña a sacarle todo el <head>partido</head> a la cámara del móvil.</target>
</context>
</instance>

<instance id="partido.n.4" docsrc="sample">
<answer instance="partido.n.4" senseid="partido.1"/>
<context>
<target>La nueva ley limita las donaciones a los <head>partidos</head> políticos.</target>
</context>
</instance>

<instance id="partido.n.5" docsrc="sample">
<answer instance="partido.n.5" senseid="partido.2"/>
<context>
<target>El equipo ganó el <head>partido</head> con un gol en el último minuto.</target>
</context>
</instance>

<instance id="partido.n.6" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="partido.n.6" senseid="partido.2"/>
<context>
<target>La radio retransmitirá en directo los <head>partidos</head> del torneo.</target>
</context>
</instance>

<instance id="partido.n.7" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.7" senseid="partido.1"/>
<context>
<target>Los militantes del <head>partido</head> decidirán en una consulta si apoyan la coalición.</target>
</context>
</instance>

<instance id="partido.n.8" docsrc="sample">
<answer instance="partido.n.8" senseid="partido.1"/>
<context>
<target>Los <head>partidos</head> minoritarios se quejan de que apenas salen en televisión.</target>
</context>
</instance>

<instance id="partido.n.9" docsrc="sample">
<answer instance="partido.n.9" senseid="partido.2"/>
<context>
<target>El árbitro expulsó a dos jugadores en un <head>partido</head> que acabó en empate.</target>
</context>
</instance>

<instance id="partido.n.10" docsrc="sample">
<answer instance="partido.n.10" senseid="partido.2"/>
<context>
<target>El equipo lleva nueve <head>partidos</head> sin perder en su estadio.</target>
</context>
</instance>

<instance id="partido.n.11" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="partido.n.11" senseid="partido.2"/>
<context>
<target>Mi hija tiene <head>partido</head> de baloncesto todos los sábados por la mañana.</target>
</context>
</instance>

<instance id="partido.n.12" docsrc="sample">
<answer instance="partido.n.12" senseid="partido.2"/>
<context>
<target>El <head>partido</head> de fútbol del sábado decidirá quién gana la liga.</target>
</context>
</instance>

<instance id="partido.n.13" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.13" senseid="partido.1"/>
<context>
<target>El secretario general del <head>partido</head> pidió unidad a los militantes.</target>
</context>
</instance>

<instance id="partido.n.14" docsrc="sample">
<answer instance="partido.n.14" senseid="partido.3"/>
<context>
<target>Aprende a sacar <head>partido</head> a las sobras con estas recetas.</target>
</context>
</instance>

<instance id="partido.n.15" docsrc="sample">
<answer instance="partido.n.15" senseid="partido.3"/>
<context>
<target>Para sacar el máximo <head>partido</head> al viaje conviene madrugar.</target>
</context>
</instance>

<instance id="partido.n.16" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.16" senseid="partido.1"/>
<context>
<previous>La reunión acabó de madrugada.</previous>
<target>La dirección del <head>partido</head> aceptó la dimisión del secretario general.</target>
<following>Una gestora asumirá sus funciones hasta el otoño.</following>
</context>
</instance>

<instance id="partido.n.17" docsrc="sample">
<answer instance="partido.n.17" senseid="partido.2"/>
<context>
<target>La tenista salvó tres bolas de <head>partido</head> en el último set.</target>
</context>
</instance>

<instance id="partido.n.18" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.18" senseid="partido.1"/>
<context>
<target>El candidato del <head>partido</head> conservador cerró la campaña con un mitin en la capital.</target>
</context>
</instance>

<instance id="partido.n.19" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.19" senseid="partido.1"/>
<context>
<target>En el debate participaron los candidatos de seis <head>partidos</head>.</target>
</context>
</instance>

<instance id="partido.n.20" docsrc="sample">
<answer instance="partido.n.20" senseid="partido.2"/>
<context>
<target>Quedamos en un bar para ver el <head>partido</head> de fútbol.</target>
</context>
</instance>

<instance id="partido.n.21" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="partido.n.21" senseid="partido.2"/>
<context>
<previous>La eliminatoria sigue abierta.</previous>
<target>El <head>partido</head> de vuelta se jugará el miércoles.</target>
<following>A los locales les basta con no encajar.</following>
</context>
</instance>

<instance id="partido.n.22" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.22" senseid="partido.1"/>
<context>
<previous>Quedan dos semanas de campaña.</previous>
<target>Los <head>partidos</head> se lanzan ahora a por el voto de los indecisos.</target>
</context>
</instance>

<instance id="partido.n.23" docsrc="sample">
<answer instance="partido.n.23" senseid="partido.2"/>
<context>
<target>Jugamos un <head>partido</head> de tenis cada domingo y casi siempre pierdo.</target>
</context>
</instance>

<instance id="partido.n.24" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.24" senseid="partido.1"/>
<context>
<target>Los dos grandes <head>partidos</head> negocian en secreto la reforma electoral.</target>
</context>
</instance>

<instance id="partido.n.25" docsrc="sample">
<answer instance="partido.n.25" senseid="partido.2"/>
<context>
<target>Un penalti dudoso decidió el <head>partido</head>.</target>
</context>
</instance>

<instance id="partido.n.26" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.26" senseid="partido.1"/>
<context>
<target>La portavoz del <head>partido</head> evitó responder a las preguntas sobre el pacto.</target>
</context>
</instance>

<instance id="partido.n.27" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.27" senseid="partido.1"/>
<context>
<target>El líder del <head>partido</head> anunció que no será candidato en las próximas elecciones.</target>
</context>
</instance>

<instance id="partido.n.28" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.28" senseid="partido.1"/>
<context>
<target>El <head>partido</head> socialista ganó las elecciones, pero necesitará más votos para formar gobierno.</target>
</context>
</instance>

<instance id="partido.n.29" docsrc="sample">
<answer instance="partido.n.29" senseid="partido.1"/>
<context>
<target>El programa del <head>partido</head> dedica apenas una página a la vivienda.</target>
</context>
</instance>

<instance id="partido.n.30" docsrc="sample">
<answer instance="partido.n.30" senseid="partido.1"/>
<context>
<target>Los <head>partidos</head> de izquierda acudirán juntos a las urnas.</target>
</context>
</instance>

<instance id="partido.n.31" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="partido.n.31" senseid="partido.2"/>
<context>
<target>Los aficionados vieron el <head>partido</head> de fútbol en una pantalla gigante, junto al estadio.</target>
</context>
</instance>

<instance id="partido.n.32" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="partido.n.32" senseid="partido.2"/>
<context>
<previous>Llovía sin parar desde el mediodía.</previous>
<target>Aun así, treinta mil aficionados acudieron al <head>partido</head>.</target>
</context>
</instance>

<instance id="partido.n.33" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="partido.n.33" senseid="partido.3"/>
<context>
<target>A este abrigo le he sacado mucho <head>partido</head>.</target>
</context>
</instance>

<instance id="partido.n.34" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="partido.n.34" senseid="partido.2"/>
<context>
<target>Las entradas para el <head>partido</head> del domingo cuestan el doble que las de liga.</target>
</context>
</instance>

<instance id="partido.n.35" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="partido.n.35" senseid="partido.2"/>
<context>
<target>El capitán se perderá el próximo <head>partido</head> del equipo por una lesión.</target>
</context>
</instance>

<instance id="partido.n.36" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.36" senseid="partido.1"/>
<context>
<target>La presidenta del <head>partido</head> reunió a sus diputados antes de la votación.</target>
</context>
</instance>

<instance id="partido.n.37" docsrc="sample">
<answer instance="partido.n.37" senseid="partido.2"/>
<context>
<target>Todos los <head>partidos</head> de la última jornada se disputarán a la misma hora.</target>
</context>
</instance>

<instance id="partido.n.38" docsrc="sample">
<answer instance="partido.n.38" senseid="partido.1"/>
<context>
<target>El <head>partido</head> socialista y el liberal se disputan el voto del centro.</target>
</context>
</instance>

<instance id="partido.n.39" docsrc="sample">
<answer instance="partido.n.39" senseid="partido.1"/>
<context>
<target>El <head>partido</head> comunista perdió la mitad de sus votos y todos sus escaños.</target>
</context>
</instance>

<instance id="partido.n.40" docsrc="sample">
<answer instance="partido.n.40" senseid="partido.1"/>
<context>
<target>El Gobierno negocia los presupuestos con los <head>partidos</head> nacionalistas.</target>
</context>
</instance>

<instance id="partido.n.41" docsrc="sample">
<answer instance="partido.n.41" senseid="partido.3"/>
<context>
<target>Mi madre sacaba <head>partido</head> hasta del pan duro.</target>
</context>
</instance>

<instance id="partido.n.42" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="partido.n.42" senseid="partido.2"/>
<context>
<target>Perdimos el <head>partido</head> de ida por un gol en propia puerta.</target>
</context>
</instance>

<instance id="partido.n.43" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.43" senseid="partido.1"/>
<context>
<target>Cada vez menos jóvenes militan en un <head>partido</head> político.</target>
</context>
</instance>

<instance id="partido.n.44" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="partido.n.44" senseid="partido.3"/>
<context>
<target>Pocas tiendas saben sacar <head>partido</head> de los datos de sus clientes.</target>
</context>
</instance>

<instance id="partido.n.45" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="partido.n.45" senseid="partido.2"/>
<context>
<target>El árbitro suspendió el <head>partido</head> por culpa de la niebla.</target>
</context>
</instance>

<instance id="partido.n.46" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="partido.n.46" senseid="partido.2"/>
<context>
<target>Después del <head>partido</head>, el entrenador felicitó uno por uno a sus jugadores.</target>
</context>
</instance>

<instance id="partido.n.47" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="partido.n.47" senseid="partido.3"/>
<context>
<target>Tiene talento, pero no sabe sacarse <head>partido</head>.</target>
</context>
</instance>

<instance id="partido.n.48" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="partido.n.48" senseid="partido.2"/>
<context>
<target>El estadio se llenará para el último <head>partido</head> de liga.</target>
</context>
</instance>

<instance id="partido.n.49" docsrc="sample">
<answer instance="partido.n.49" senseid="partido.2"/>
<context>
<target>El <head>partido</head> contra el campeón se jugará a puerta cerrada.</target>
</context>
</instance>

<instance id="partido.n.50" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.50" senseid="partido.1"/>
<context>
<target>Cuatro <head>partidos</head> políticos forman la coalición de gobierno.</target>
</context>
</instance>

<instance id="partido.n.51" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.51" senseid="partido.1"/>
<context>
<target>El alcalde ha cambiado de <head>partido</head> tres veces en diez años.</target>
</context>
</instance>

<instance id="partido.n.52" docsrc="sample">
<answer instance="partido.n.52" senseid="partido.1"/>
<context>
<target>El nuevo <head>partido</head> de derecha logró doce diputados en sus primeras elecciones.</target>
</context>
</instance>

<instance id="partido.n.53" docsrc="sample">
<answer instance="partido.n.53" senseid="partido.3"/>
<context>
<target>La empresa supo sacar <head>partido</head> de la caída de los precios.</target>
</context>
</instance>

<instance id="partido.n.54" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.54" senseid="partido.1"/>
<context>
<target>Tres diputados abandonaron el <head>partido</head> y pasaron al grupo mixto.</target>
</context>
</instance>

<instance id="partido.n.55" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.55" senseid="partido.1"/>
<context>
<target>El ministro perdió el apoyo de su propio <head>partido</head>.</target>
</context>
</instance>

<instance id="partido.n.56" docsrc="sample">
<answer instance="partido.n.56" senseid="partido.1"/>
<context>
<target>¿A qué <head>partido</head> piensas votar?</target>
</context>
</instance>

<instance id="partido.n.57" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="partido.n.57" senseid="partido.2"/>
<context>
<target>Los jugadores llegan cansados porque han jugado tres <head>partidos</head> en ocho días.</target>
</context>
</instance>

<instance id="partido.n.58" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="partido.n.58" senseid="partido.3"/>
<context>
<target>Con unos estantes altos se le saca mucho <head>partido</head> a una cocina pequeña.</target>
</context>
</instance>

<instance id="partido.n.59" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.59" senseid="partido.1"/>
<context>
<previous>El escándalo no cesa.</previous>
<target>Dos diputados del <head>partido</head> gobernante se han pasado a la oposición.</target>
</context>
</instance>

<instance id="partido.n.60" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="partido.n.60" senseid="partido.2"/>
<context>
<target>Ganaron el <head>partido</head> con un triple en el último segundo.</target>
</context>
</instance>

<instance id="partido.n.61" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.61" senseid="partido.1"/>
<context>
<target>Las encuestas dan al <head>partido</head> del Gobierno diez escaños menos.</target>
</context>
</instance>

<instance id="partido.n.62" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="partido.n.62" senseid="partido.2"/>
<context>
<target>Durante el <head>partido</head> no hubo goles ni apenas jugadas de peligro.</target>
</context>
</instance>

<instance id="partido.n.63" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="partido.n.63" senseid="partido.2"/>
<context>
<target>Al campeón le quedan tres <head>partidos</head> para cerrar la temporada invicto.</target>
</context>
</instance>

<instance id="partido.n.64" docsrc="sample">
<answer instance="partido.n.64" senseid="partido.1"/>
<context>
<target>Se afilió al <head>partido</head> a los dieciocho años y nunca ocupó un cargo.</target>
</context>
</instance>

<instance id="partido.n.65" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="partido.n.65" senseid="partido.2"/>
<context>
<target>El entrenador cree que el equipo jugó su mejor <head>partido</head> de la temporada.</target>
</context>
</instance>

<instance id="partido.n.66" docsrc="sample">
<answer instance="partido.n.66" senseid="partido.1"/>
<context>
<target>El tribunal investiga las cuentas del <head>partido</head> y de su fundación.</target>
</context>
</instance>

<instance id="partido.n.67" docsrc="sample">
<answer instance="partido.n.67" senseid="partido.3"/>
<context>
<target>Los hoteles quieren sacar <head>partido</head> del buen tiempo y alargar la temporada.</target>
</context>
</instance>

<instance id="partido.n.68" docsrc="sample">
<answer instance="partido.n.68" senseid="partido.2"/>
<context>
<target>El club necesita ganar los dos <head>partidos</head> que le quedan para seguir en primera división.</target>
</context>
</instance>

<instance id="partido.n.69" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="partido.n.69" senseid="partido.2"/>
<context>
<target>El portero se lesionó a los diez minutos de <head>partido</head>.</target>
</context>
</instance>

<instance id="partido.n.70" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.70" senseid="partido.1"/>
<context>
<target>Todos los <head>partidos</head> políticos apoyaron la ley en el Parlamento.</target>
</context>
</instance>

<instance id="partido.n.71" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="partido.n.71" senseid="partido.2"/>
<context>
<target>Los niños improvisaron un <head>partido</head> en la playa con dos mochilas por portería.</target>
</context>
</instance>

<instance id="partido.n.72" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.72" senseid="partido.1"/>
<context>
<target>El principal <head>partido</head> de la oposición exige la dimisión del ministro.</target>
</context>
</instance>

<instance id="partido.n.73" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.73" senseid="partido.1"/>
<context>
<target>El ala moderada del <head>partido</head> liberal se impuso en la votación.</target>
</context>
</instance>

<instance id="partido.n.74" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="partido.n.74" senseid="partido.3"/>
<context>
<target>El arquitecto sacó el máximo <head>partido</head> a un solar muy estrecho.</target>
</context>
</instance>

<instance id="partido.n.75" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="partido.n.75" senseid="partido.2"/>
<context>
<target>Al delantero le han caído cuatro <head>partidos</head> de sanción.</target>
</context>
</instance>

<instance id="partido.n.76" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.76" senseid="partido.1"/>
<context>
<target>El presidente convocó a los dirigentes de todos los <head>partidos</head> con representación parlamentaria.</target>
</context>
</instance>

<instance id="partido.n.77" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="partido.n.77" senseid="partido.2"/>
<context>
<target>La selección perdió el primer <head>partido</head> del torneo por dos goles a cero.</target>
</context>
</instance>

<instance id="partido.n.78" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.78" senseid="partido.1"/>
<context>
<target>Los <head>partidos</head> de la oposición votaron en contra de los presupuestos.</target>
</context>
</instance>

<instance id="partido.n.79" docsrc="sample">
<answer instance="partido.n.79" senseid="partido.1"/>
<context>
<target>Siempre ha votado al mismo <head>partido</head>, aunque ya no le guste su política.</target>
</context>
</instance>

<instance id="partido.n.80" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.80" senseid="partido.1"/>
<context>
<target>El <head>partido</head> que ganó las elecciones no encuentra socios para formar gobierno.</target>
</context>
</instance>

<instance id="partido.n.81" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.81" senseid="partido.1"/>
<context>
<target>La senadora fue expulsada del <head>partido</head> por romper la disciplina de voto.</target>
</context>
</instance>

<instance id="partido.n.82" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.82" senseid="partido.1"/>
<context>
<target>El líder del <head>partido</head> conservador prometió bajar los impuestos.</target>
</context>
</instance>

<instance id="partido.n.83" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="partido.n.83" senseid="partido.2"/>
<context>
<target>El <head>partido</head> terminó con empate a dos goles.</target>
</context>
</instance>

<instance id="partido.n.84" docsrc="sample">
<answer instance="partido.n.84" senseid="partido.1"/>
<context>
<target>Su <head>partido</head> defiende una república federal.</target>
</context>
</instance>

<instance id="partido.n.85" docsrc="sample">
<answer instance="partido.n.85" senseid="partido.1"/>
<context>
<target>Un grupo de vecinos fundó un <head>partido</head> para presentarse a las elecciones municipales.</target>
</context>
</instance>

<instance id="partido.n.86" docsrc="sample">
<answer instance="partido.n.86" senseid="partido.3"/>
<context>
<target>La comarca no saca <head>partido</head> de su patrimonio, que sigue cerrado al turismo.</target>
</context>
</instance>

<instance id="partido.n.87" docsrc="sample">
<answer instance="partido.n.87" senseid="partido.1"/>
<context>
<target>La sede del <head>partido</head> amaneció cubierta de pintadas.</target>
</context>
</instance>

<instance id="partido.n.88" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="partido.n.88" senseid="partido.2"/>
<context>
<target>La selección jugará dos <head>partidos</head> amistosos antes del mundial.</target>
</context>
</instance>

<instance id="partido.n.89" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.89" senseid="partido.1"/>
<context>
<target>Los dirigentes del <head>partido</head> temen un mal resultado en las elecciones municipales.</target>
</context>
</instance>

<instance id="partido.n.90" docsrc="sample">
<answer instance="partido.n.90" senseid="partido.2"/>
<context>
<target>¡Qué <head>partido</head> hizo ayer la capitana!</target>
</context>
</instance>

<instance id="partido.n.91" docsrc="sample">
<answer instance="partido.n.91" senseid="partido.1"/>
<context>
<target>El <head>partido</head> ecologista entra por primera vez en el Parlamento.</target>
</context>
</instance>

<instance id="partido.n.92" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="partido.n.92" senseid="partido.2"/>
<context>
<target>El <head>partido</head> se fue a la prórroga y luego a los penaltis.</target>
</context>
</instance>

<instance id="partido.n.93" docsrc="sample">
<answer instance="partido.n.93" senseid="partido.1"/>
<context>
<target>Las bases del <head>partido</head> reclaman unas primarias abiertas.</target>
</context>
</instance>

<instance id="partido.n.94" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.94" senseid="partido.1"/>
<context>
<target>Durante la dictadura, todos los <head>partidos</head> estaban prohibidos.</target>
</context>
</instance>

<instance id="partido.n.95" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="partido.n.95" senseid="partido.1"/>
<context>
<target>Ningún <head>partido</head> obtuvo la mayoría necesaria para gobernar en solitario.</target>
</context>
</instance>

<instance id="partido.n.96" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="partido.n.96" senseid="partido.2"/>
<context>
<target>El canterano marcó en su primer <head>partido</head> como titular.</target>
</context>
</instance>

<instance id="partido.n.97" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="partido.n.97" senseid="partido.2"/>
<context>
<target>Fue un <head>partido</head> bronco, con muchas faltas y pocas ocasiones.</target>
</context>
</instance>

<instance id="partido.n.98" docsrc="sample">
<answer instance="partido.n.98" senseid="partido.2"/>
<context>
<target>El delantero marcó dos goles en el <head>partido</head> contra el líder.</target>
</context>
</instance>

<instance id="partido.n.99" docsrc="sample">
<answer instance="partido.n.99" senseid="partido.2"/>
<context>
<target>El <head>partido</head> de ida dejó un empate sin goles y un jugador lesionado.</target>
</context>
</instance>

<instance id="partido.n.100" docsrc="sample">
<answer instance="partido.n.100" senseid="partido.3"/>
<context>
<target>Los especuladores sacaron buen <head>partido</head> del pánico de los ahorradores.</target>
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
<answer instance="tocar.v.2" senseid="tocar.3"/>
<context>
<target>Mañana me <head>toca</head> hacer la compra y limpiar la casa.</target>
</context>
</instance>

<instance id="tocar.v.3" docsrc="sample">
<cat scheme="ANPA" code="ECO:ECONOMIA"/>
<cat scheme="IPTC" code="04000000"/>
<answer instance="tocar.v.3" senseid="tocar.3"/>
<context>
<target>Al final siempre les <head>toca</head> pagar a los mismos.</target>
</context>
</instance>

<instance id="tocar.v.4" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="tocar.v.4" senseid="tocar.3"/>
<context>
<target>Ahora le <head>toca</head> al Parlamento decidir.</target>
</context>
</instance>

<instance id="tocar.v.5" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.5" senseid="tocar.1"/>
<context>
<target>Me duele la rodilla solo con <head>tocármela</head>.</target>
</context>
</instance>

<instance id="tocar.v.6" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.6" senseid="tocar.1"/>
<context>
<target>Avanzó a oscuras, <head>tocando</head> la pared con las manos.</target>
</context>
</instance>

<instance id="tocar.v.7" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.7" senseid="tocar.1"/>
<context>
<target>Las ramas del sauce casi <head>tocan</head> el agua.</target>
</context>
</instance>

<instance id="tocar.v.8" docsrc="sample">
<answer instance="tocar.v.8" senseid="tocar.1"/>
<context>
<target>No <head>toques</head> el horno con las manos, que te vas a quemar.</target>
</context>
</instance>

<instance id="tocar.v.9" docsrc="sample">
<answer instance="tocar.v.9" senseid="tocar.1"/>
<context>
<target>Alguien me <head>tocó</head> el hombro y me di la vuelta.</target>
</context>
</instance>

<instance id="tocar.v.10" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.10" senseid="tocar.3"/>
<context>
<target>¿A quién le <head>toca</head> el turno?</target>
</context>
</instance>

<instance id="tocar.v.11" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.11" senseid="tocar.3"/>
<context>
<target>Me <head>tocó</head> trabajar el domingo porque era mi turno.</target>
</context>
</instance>

<instance id="tocar.v.12" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.12" senseid="tocar.2"/>
<context>
<target>Han <head>tocado</head> en todos los festivales de jazz del país.</target>
</context>
</instance>

<instance id="tocar.v.13" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.13" senseid="tocar.2"/>
<context>
<target>La banda <head>tocó</head> sus canciones más conocidas al final del concierto.</target>
</context>
</instance>

<instance id="tocar.v.14" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.14" senseid="tocar.1"/>
<context>
<target><head>Tocó</head> el agua con la punta del pie y retiró la pierna enseguida.</target>
</context>
</instance>

<instance id="tocar.v.15" docsrc="sample">
<answer instance="tocar.v.15" senseid="tocar.2"/>
<context>
<target>El coro cantó y la orquesta <head>tocó</head>.</target>
</context>
</instance>

<instance id="tocar.v.16" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.16" senseid="tocar.2"/>
<context>
<target>La banda del pueblo <head>toca</head> pasodobles en la plaza durante las fiestas.</target>
</context>
</instance>

<instance id="tocar.v.17" docsrc="sample">
<answer instance="tocar.v.17" senseid="tocar.3"/>
<context>
<target>Por mala suerte, me <head>tocó</head> el turno de noche.</target>
</context>
</instance>

<instance id="tocar.v.18" docsrc="sample">
<cat scheme="ANPA" code="CYT:NATURALEZA"/>
<cat scheme="IPTC" code="06000000"/>
<answer instance="tocar.v.18" senseid="tocar.1"/>
<context>
<target>Esa oruga irrita la piel de quien la <head>toca</head>.</target>
</context>
</instance>

<instance id="tocar.v.19" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.19" senseid="tocar.3"/>
<context>
<target>Esta vez te <head>toca</head> pagar a ti.</target>
</context>
</instance>

<instance id="tocar.v.20" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="tocar.v.20" senseid="tocar.1"/>
<context>
<target>El portero llegó a <head>tocar</head> el balón con los dedos, pero no lo detuvo.</target>
</context>
</instance>

<instance id="tocar.v.21" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.21" senseid="tocar.3"/>
<context>
<target>A un vecino le ha <head>tocado</head> el primer premio de la lotería.</target>
</context>
</instance>

<instance id="tocar.v.22" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.22" senseid="tocar.2"/>
<context>
<target>¡<head>Toquen</head> algo que se pueda bailar!</target>
</context>
</instance>

<instance id="tocar.v.23" docsrc="sample">
<answer instance="tocar.v.23" senseid="tocar.3"/>
<context>
<target>En el sorteo nos <head>tocó</head> un viaje a Canarias.</target>
</context>
</instance>

<instance id="tocar.v.24" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.24" senseid="tocar.2"/>
<context>
<target>Él <head>toca</head> el violín y ella lo acompaña al piano.</target>
</context>
</instance>

<instance id="tocar.v.25" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.25" senseid="tocar.2"/>
<context>
<target>Nunca había <head>tocado</head> esa canción en un escenario.</target>
</context>
</instance>

<instance id="tocar.v.26" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.26" senseid="tocar.3"/>
<context>
<target>Hoy te <head>toca</head> fregar los platos.</target>
</context>
</instance>

<instance id="tocar.v.27" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.27" senseid="tocar.2"/>
<context>
<target><head>Toca</head> la guitarra y canta en un grupo de música folk.</target>
</context>
</instance>

<instance id="tocar.v.28" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.28" senseid="tocar.2"/>
<context>
<target>Había muy poco público, pero la banda <head>tocó</head>.</target>
</context>
</instance>

<instance id="tocar.v.29" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.29" senseid="tocar.1"/>
<context>
<target>Se <head>tocó</head> la cabeza y vio que tenía sangre en los dedos.</target>
</context>
</instance>

<instance id="tocar.v.30" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.30" senseid="tocar.1"/>
<context>
<target>Si los dos cables se <head>tocan</head>, salta una chispa.</target>
</context>
</instance>

<instance id="tocar.v.31" docsrc="sample">
<answer instance="tocar.v.31" senseid="tocar.1"/>
<context>
<target>En este museo está prohibido <head>tocar</head> las esculturas.</target>
</context>
</instance>

<instance id="tocar.v.32" docsrc="sample">
<answer instance="tocar.v.32" senseid="tocar.2"/>
<context>
<target>Nadie <head>toca</head> el saxofón como ella.</target>
</context>
</instance>

<instance id="tocar.v.33" docsrc="sample">
<answer instance="tocar.v.33" senseid="tocar.2"/>
<context>
<target>Esta noche <head>tocan</head> dos grupos de rock en la sala del barrio.</target>
</context>
</instance>

<instance id="tocar.v.34" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.34" senseid="tocar.3"/>
<context>
<target>A su generación le <head>tocó</head> vivir tiempos muy duros.</target>
</context>
</instance>

<instance id="tocar.v.35" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.35" senseid="tocar.1"/>
<context>
<target>Se agachó hasta <head>tocar</head> el suelo con las manos.</target>
</context>
</instance>

<instance id="tocar.v.36" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.36" senseid="tocar.2"/>
<context>
<target>Los músicos <head>tocaron</head> diez canciones y el concierto acabó a medianoche.</target>
</context>
</instance>

<instance id="tocar.v.37" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.37" senseid="tocar.2"/>
<context>
<target>Un acordeonista estaba <head>tocando</head> un tango a la salida del metro.</target>
</context>
</instance>

<instance id="tocar.v.38" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.38" senseid="tocar.2"/>
<context>
<target>De joven <head>tocaba</head> la batería en un grupo de rock.</target>
</context>
</instance>

<instance id="tocar.v.39" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.39" senseid="tocar.1"/>
<context>
<target>Era tan alto que <head>tocaba</head> el techo con la punta de los dedos.</target>
</context>
</instance>

<instance id="tocar.v.40" docsrc="sample">
<answer instance="tocar.v.40" senseid="tocar.2"/>
<context>
<previous>El local estaba medio vacío.</previous>
<target>Los músicos <head>tocaron</head> como si hubiera mil personas.</target>
<following>Al terminar, invitaron a cenar al público.</following>
</context>
</instance>

<instance id="tocar.v.41" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.41" senseid="tocar.2"/>
<context>
<target>La niña aprendió a <head>tocar</head> el piano antes que a leer.</target>
</context>
</instance>

<instance id="tocar.v.42" docsrc="sample">
<answer instance="tocar.v.42" senseid="tocar.1"/>
<context>
<target>Basta con <head>tocar</head> la pantalla con un dedo para encenderla.</target>
</context>
</instance>

<instance id="tocar.v.43" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.43" senseid="tocar.2"/>
<context>
<target>La violinista <head>tocó</head> la sonata de memoria, sin partitura.</target>
</context>
</instance>

<instance id="tocar.v.44" docsrc="sample">
<answer instance="tocar.v.44" senseid="tocar.2"/>
<context>
<target>La gente bailaba mientras la banda <head>tocaba</head>.</target>
</context>
</instance>

<instance id="tocar.v.45" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.45" senseid="tocar.2"/>
<context>
<target>El grupo <head>tocó</head> una canción nueva y el público la aplaudió en pie.</target>
</context>
</instance>

<instance id="tocar.v.46" docsrc="sample">
<answer instance="tocar.v.46" senseid="tocar.3"/>
<context>
<target>Ahora nos <head>toca</head> esperar los resultados.</target>
</context>
</instance>

<instance id="tocar.v.47" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="tocar.v.47" senseid="tocar.1"/>
<context>
<target>El balón <head>tocó</head> el larguero antes de entrar.</target>
</context>
</instance>

<instance id="tocar.v.48" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.48" senseid="tocar.2"/>
<context>
<target>Para <head>tocar</head> bien un instrumento hay que ensayar a diario.</target>
</context>
</instance>

<instance id="tocar.v.49" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.49" senseid="tocar.1"/>
<context>
<target>La falda era tan larga que <head>tocaba</head> el suelo.</target>
</context>
</instance>

<instance id="tocar.v.50" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.50" senseid="tocar.2"/>
<context>
<target>Cuando la banda <head>tocó</head> el himno, todos se pusieron en pie.</target>
</context>
</instance>

<instance id="tocar.v.51" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.51" senseid="tocar.2"/>
<context>
<target>Esa melodía me encanta: <head>tócala</head> otra vez.</target>
</context>
</instance>

<instance id="tocar.v.52" docsrc="sample">
<cat scheme="ANPA" code="DEP:DEPORTES"/>
<cat scheme="IPTC" code="15000000"/>
<answer instance="tocar.v.52" senseid="tocar.1"/>
<context>
<target>El defensa <head>tocó</head> la pelota con la mano dentro del área.</target>
</context>
</instance>

<instance id="tocar.v.53" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.53" senseid="tocar.3"/>
<context>
<target>Tira el dado, que te <head>toca</head> a ti.</target>
</context>
</instance>

<instance id="tocar.v.54" docsrc="sample">
<answer instance="tocar.v.54" senseid="tocar.3"/>
<context>
<previous>El notario leyó el testamento.</previous>
<target>A cada hijo le <head>tocó</head> una quinta parte de la herencia.</target>
</context>
</instance>

<instance id="tocar.v.55" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.55" senseid="tocar.2"/>
<context>
<target>Mi padre <head>tocaba</head> el piano y mi madre cantaba viejas canciones.</target>
</context>
</instance>

<instance id="tocar.v.56" docsrc="sample">
<answer instance="tocar.v.56" senseid="tocar.3"/>
<context>
<target>Me <head>tocó</head> esperar dos horas en la cola.</target>
</context>
</instance>

<instance id="tocar.v.57" docsrc="sample">
<answer instance="tocar.v.57" senseid="tocar.1"/>
<context>
<target>Le <head>tocó</head> suavemente el brazo para despertarlo.</target>
</context>
</instance>

<instance id="tocar.v.58" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.58" senseid="tocar.1"/>
<context>
<target>La tela es tan suave que dan ganas de <head>tocarla</head>.</target>
</context>
</instance>

<instance id="tocar.v.59" docsrc="sample">
<answer instance="tocar.v.59" senseid="tocar.2"/>
<context>
<target>Le pidieron al organista que <head>tocase</head> una marcha nupcial.</target>
</context>
</instance>

<instance id="tocar.v.60" docsrc="sample">
<answer instance="tocar.v.60" senseid="tocar.1"/>
<context>
<target>La policía pidió que nadie <head>tocara</head> nada en la habitación.</target>
</context>
</instance>

<instance id="tocar.v.61" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.61" senseid="tocar.2"/>
<context>
<target>Pasó el verano <head>tocando</head> la guitarra en las terrazas del puerto.</target>
</context>
</instance>

<instance id="tocar.v.62" docsrc="sample">
<answer instance="tocar.v.62" senseid="tocar.2"/>
<context>
<previous>Fue su última actuación.</previous>
<target>El maestro <head>tocó</head> el violonchelo durante dos horas.</target>
</context>
</instance>

<instance id="tocar.v.63" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.63" senseid="tocar.2"/>
<context>
<target>Sabe <head>tocar</head> el violín, el piano y algún otro instrumento.</target>
</context>
</instance>

<instance id="tocar.v.64" docsrc="sample">
<answer instance="tocar.v.64" senseid="tocar.2"/>
<context>
<target>Mi vecina <head>toca</head> el piano todas las tardes.</target>
</context>
</instance>

<instance id="tocar.v.65" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.65" senseid="tocar.1"/>
<context>
<previous>El niño llevaba toda la tarde muy callado.</previous>
<target>Su madre le <head>tocó</head> la frente y notó que ardía.</target>
<following>Enseguida llamó al médico.</following>
</context>
</instance>

<instance id="tocar.v.66" docsrc="sample">
<answer instance="tocar.v.66" senseid="tocar.2"/>
<context>
<target>Nunca estudió solfeo y <head>toca</head> de oído.</target>
</context>
</instance>

<instance id="tocar.v.67" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.67" senseid="tocar.2"/>
<context>
<target>El pianista <head>tocará</head> obras de Falla en el concierto del viernes.</target>
</context>
</instance>

<instance id="tocar.v.68" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.68" senseid="tocar.2"/>
<context>
<target>Los viernes <head>tocamos</head> boleros en un café del centro.</target>
</context>
</instance>

<instance id="tocar.v.69" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.69" senseid="tocar.1"/>
<context>
<target>El médico le <head>tocó</head> el cuello con dos dedos para buscarle el pulso.</target>
</context>
</instance>

<instance id="tocar.v.70" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.70" senseid="tocar.2"/>
<context>
<target>Quiero aprender a <head>tocar</head> la guitarra eléctrica.</target>
</context>
</instance>

<instance id="tocar.v.71" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.71" senseid="tocar.1"/>
<context>
<target>Lávate las manos antes de <head>tocarte</head> los ojos.</target>
</context>
</instance>

<instance id="tocar.v.72" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.72" senseid="tocar.3"/>
<context>
<target>Espera en la cola hasta que te <head>toque</head> el turno.</target>
</context>
</instance>

<instance id="tocar.v.73" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.73" senseid="tocar.3"/>
<context>
<target>A cada socio le <head>tocan</head> mil euros en el reparto.</target>
</context>
</instance>

<instance id="tocar.v.74" docsrc="sample">
<answer instance="tocar.v.74" senseid="tocar.2"/>
<context>
<target>El cuarteto <head>tocó</head> música barroca en el claustro.</target>
</context>
</instance>

<instance id="tocar.v.75" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.75" senseid="tocar.2"/>
<context>
<target>Aprendió a <head>tocar</head> la guitarra con un método por correspondencia.</target>
</context>
</instance>

<instance id="tocar.v.76" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.76" senseid="tocar.1"/>
<context>
<target>Al <head>tocar</head> el cristal con la mano notó el frío de la calle.</target>
</context>
</instance>

<instance id="tocar.v.77" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.77" senseid="tocar.2"/>
<context>
<target>La pieza es difícil y hay que <head>tocarla</head> muy despacio al principio.</target>
</context>
</instance>

<instance id="tocar.v.78" docsrc="sample">
<cat scheme="ANPA" code="POL:POLITICA"/>
<cat scheme="IPTC" code="11000000"/>
<answer instance="tocar.v.78" senseid="tocar.3"/>
<context>
<target>Al próximo gobierno le <head>tocará</head> reformar las pensiones.</target>
</context>
</instance>

<instance id="tocar.v.79" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.79" senseid="tocar.2"/>
<context>
<target>El grupo <head>tocará</head> en directo los temas de su último disco.</target>
</context>
</instance>

<instance id="tocar.v.80" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.80" senseid="tocar.2"/>
<context>
<target>El pastor pasaba las horas <head>tocando</head> la flauta.</target>
</context>
</instance>

<instance id="tocar.v.81" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.81" senseid="tocar.3"/>
<context>
<target>Nos <head>tocaron</head> los peores asientos del autobús.</target>
</context>
</instance>

<instance id="tocar.v.82" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.82" senseid="tocar.3"/>
<context>
<target>En la rifa del colegio me <head>tocó</head> un jamón.</target>
</context>
</instance>

<instance id="tocar.v.83" docsrc="sample">
<answer instance="tocar.v.83" senseid="tocar.3"/>
<context>
<target>Les <head>tocó</head> la lotería y siguieron viviendo en el mismo piso.</target>
</context>
</instance>

<instance id="tocar.v.84" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.84" senseid="tocar.3"/>
<context>
<target>Este año nos <head>toca</head> trabajar en Nochebuena.</target>
</context>
</instance>

<instance id="tocar.v.85" docsrc="sample">
<answer instance="tocar.v.85" senseid="tocar.1"/>
<context>
<target>Las ruedas del avión <head>tocaron</head> el suelo con una sacudida.</target>
</context>
</instance>

<instance id="tocar.v.86" docsrc="sample">
<answer instance="tocar.v.86" senseid="tocar.1"/>
<context>
<target>Se ruega no <head>tocar</head> la fruta con las manos.</target>
</context>
</instance>

<instance id="tocar.v.87" docsrc="sample">
<answer instance="tocar.v.87" senseid="tocar.1"/>
<context>
<target>En esta parte de la piscina no <head>toco</head> el fondo con los pies.</target>
</context>
</instance>

<instance id="tocar.v.88" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.88" senseid="tocar.1"/>
<context>
<target>Se <head>tocaba</head> la barba cada vez que mentía.</target>
</context>
</instance>

<instance id="tocar.v.89" docsrc="sample">
<answer instance="tocar.v.89" senseid="tocar.2"/>
<context>
<target>¿<head>Tocas</head> algún instrumento?</target>
</context>
</instance>

<instance id="tocar.v.90" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.90" senseid="tocar.2"/>
<context>
<target>Los mariachis <head>tocaban</head> una ranchera bajo el balcón.</target>
</context>
</instance>

<instance id="tocar.v.91" docsrc="sample">
<answer instance="tocar.v.91" senseid="tocar.2"/>
<context>
<target>La orquesta <head>tocará</head> dos sinfonías en el auditorio.</target>
</context>
</instance>

<instance id="tocar.v.92" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.92" senseid="tocar.2"/>
<context>
<target>La orquesta empezó a <head>tocar</head> un vals y todos salieron a bailar.</target>
</context>
</instance>

<instance id="tocar.v.93" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.93" senseid="tocar.3"/>
<context>
<target>Hoy le <head>toca</head> a mi hermano sacar la basura.</target>
</context>
</instance>

<instance id="tocar.v.94" docsrc="sample">
<answer instance="tocar.v.94" senseid="tocar.3"/>
<context>
<target>En el sorteo nos ha <head>tocado</head> el rival más difícil.</target>
</context>
</instance>

<instance id="tocar.v.95" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.95" senseid="tocar.3"/>
<context>
<target>Si me <head>tocara</head> el premio gordo, daría la vuelta al mundo.</target>
</context>
</instance>

<instance id="tocar.v.96" docsrc="sample">
<answer instance="tocar.v.96" senseid="tocar.1"/>
<context>
<target>El bebé alargó la mano y <head>tocó</head> la cara de su padre.</target>
</context>
</instance>

<instance id="tocar.v.97" docsrc="sample">
<answer instance="tocar.v.97" senseid="tocar.2"/>
<context>
<target>Estudió música en el conservatorio y ahora <head>toca</head> el clarinete en una orquesta.</target>
</context>
</instance>

<instance id="tocar.v.98" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.98" senseid="tocar.3"/>
<context>
<target>Juega cada semana a la lotería y nunca le <head>toca</head> nada.</target>
</context>
</instance>

<instance id="tocar.v.99" docsrc="sample">
<cat scheme="ANPA" code="CUL:CULTURA"/>
<cat scheme="IPTC" code="01000000"/>
<answer instance="tocar.v.99" senseid="tocar.2"/>
<context>
<target>La banda <head>tocó</head> música de cine en su concierto de Navidad.</target>
</context>
</instance>

<instance id="tocar.v.100" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.100" senseid="tocar.1"/>
<context>
<target>Ponte guantes para que la lejía no <head>toque</head> la piel de las manos.</target>
</context>
</instance>

<instance id="tocar.v.101" docsrc="sample">
<cat scheme="ANPA" code="SOC:SOCIEDAD"/>
<cat scheme="IPTC" code="14000000"/>
<answer instance="tocar.v.101" senseid="tocar.3"/>
<context>
<target>La semana que viene me <head>toca</head> guardia en el hospital.</target>
</context>
</instance>

</lexelt>

</corpus>
