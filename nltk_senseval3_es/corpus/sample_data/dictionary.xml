<?xml version="1.0" encoding="UTF-8"?>
<!-- Model-written: see README.md. -->
<dictionary lang="Spanish">

<lexelt item="banda.n">
<sense id="banda.1" definition="Conjunto de músicos que tocan juntos" used="yes">
<example text="la banda dio un concierto en la plaza"/>
<example text="el cantante de una banda de rock"/>
<collocation text="banda de música"/>
<collocation text="banda municipal"/>
<collocation text="banda de jazz"/>
<synset wordnet="1.5" id="05252694n"/>
<synset wordnet="1.5" id="05253117n"/>
</sense>
<sense id="banda.2" definition="Grupo de personas que se organizan para cometer delitos" used="yes">
<example text="la policía detuvo a toda la banda"/>
<example text="una banda dedicada al robo de coches"/>
<collocation text="banda armada"/>
<collocation text="banda criminal"/>
<collocation text="banda de ladrones"/>
<synset wordnet="1.5" id="05249044n"/>
</sense>
<sense id="banda.3" definition="Franja larga y estrecha, o lateral de un campo de juego" used="yes">
<example text="una camiseta con una banda roja"/>
<example text="el jugador avanzó con el balón por la banda"/>
<collocation text="banda derecha"/>
<collocation text="banda izquierda"/>
<collocation text="saque de banda"/>
<synset wordnet="1.5" id="03318883n"/>
<synset wordnet="1.5" id="05461009n"/>
</sense>
</lexelt>

<lexelt item="canal.n">
<sense id="canal.1" definition="Emisora de televisión o de vídeo, con su programación" used="yes">
<example text="el canal emite películas toda la noche"/>
<example text="un canal con mucha audiencia"/>
<collocation text="canal de televisión"/>
<collocation text="canal de pago"/>
<collocation text="cambiar de canal"/>
<synset wordnet="1.5" id="03180081n"/>
</sense>
<sense id="canal.2" definition="Cauce o paso por el que corre el agua o navegan los barcos" used="yes">
<example text="el barco atravesó el canal"/>
<example text="un canal que toma el agua del río"/>
<collocation text="canal de riego"/>
<collocation text="canal navegable"/>
<collocation text="canal de desagüe"/>
<synset wordnet="1.5" id="02233055n"/>
<synset wordnet="1.5" id="05729203n"/>
</sense>
<sense id="canal.3" definition="Medio por el que circula una información, una gestión o un producto" used="yes">
<example text="abrir un canal de contacto con los clientes"/>
<example text="negociar por canales discretos"/>
<collocation text="canal de comunicación"/>
<collocation text="canal de distribución"/>
<collocation text="canal diplomático"/>
<synset wordnet="1.5" id="04143847n"/>
</sense>
</lexelt>

<lexelt item="ganar.v">
<sense id="ganar.1" definition="Vencer en un juego, una competición, una votación o una lucha" used="yes">
<example text="nuestro equipo ganó el campeonato"/>
<example text="ganar por un solo voto"/>
<collocation text="ganar un partido"/>
<collocation text="ganar las elecciones"/>
<collocation text="ganar un premio"/>
<synset wordnet="1.5" id="00620486v"/>
</sense>
<sense id="ganar.2" definition="Recibir dinero por un trabajo o un negocio" used="yes">
<example text="gana mil euros al mes"/>
<example text="la empresa ganó varios millones"/>
<collocation text="ganar dinero"/>
<collocation text="ganar un sueldo"/>
<collocation text="ganarse la vida"/>
<synset wordnet="1.5" id="01302268v"/>
</sense>
<sense id="ganar.3" definition="Llegar a tener una cualidad o una ventaja, o tener más de ella" used="yes">
<example text="el proyecto gana apoyos"/>
<example text="la casa ha ganado en comodidad"/>
<collocation text="ganar peso"/>
<collocation text="ganar terreno"/>
<collocation text="ganar tiempo"/>
<synset wordnet="1.5" id="00094168v"/>
<synset wordnet="1.5" id="01301819v"/>
</sense>
</lexelt>

<lexelt item="natural.a">
<sense id="natural.1" definition="Que pertenece a la naturaleza o procede de ella, sin artificio" used="yes">
<example text="un lago natural entre montañas"/>
<example text="jabón hecho con aceites naturales"/>
<collocation text="parque natural"/>
<collocation text="gas natural"/>
<collocation text="recursos naturales"/>
<synset wordnet="1.5" id="01203891a"/>
</sense>
<sense id="natural.2" definition="Que es normal, lógico o de esperar" used="yes">
<example text="es natural que tenga sueño a estas horas"/>
<example text="una respuesta natural en su situación"/>
<collocation text="como es natural"/>
<collocation text="lo más natural"/>
<synset wordnet="1.5" id="01222058a"/>
</sense>
<sense id="natural.3" definition="Que ha nacido en el pueblo, la ciudad o el país que se indica" used="yes">
<example text="una escritora natural de Sevilla"/>
<example text="un vecino de treinta años, natural de Lima"/>
<collocation text="natural de"/>
<synset wordnet="1.5" id="00777201a"/>
</sense>
</lexelt>

<lexelt item="partido.n">
<sense id="partido.1" definition="Asociación que defiende unas ideas políticas y aspira a gobernar" used="yes">
<example text="el partido presentó a sus candidatos"/>
<example text="votar a un partido en las elecciones"/>
<collocation text="partido político"/>
<collocation text="líder del partido"/>
<collocation text="militante del partido"/>
<synset wordnet="1.5" id="05259394n"/>
</sense>
<sense id="partido.2" definition="Encuentro deportivo entre dos equipos o jugadores" used="yes">
<example text="el partido acabó sin goles"/>
<example text="jugar un partido en el estadio"/>
<collocation text="partido de fútbol"/>
<collocation text="partido de liga"/>
<collocation text="partido amistoso"/>
<synset wordnet="1.5" id="04780657n"/>
</sense>
<sense id="partido.3" definition="Provecho o ventaja que se obtiene de algo" used="yes">
<example text="sacó partido de sus estudios"/>
<example text="sacarle partido a una herramienta"/>
<collocation text="sacar partido"/>
<collocation text="máximo partido"/>
<synset wordnet="1.5" id="03575540n"/>
</sense>
</lexelt>

<lexelt item="tocar.v">
<sense id="tocar.1" definition="Poner la mano u otra cosa en contacto con algo" used="yes">
<example text="tocó el cristal con los dedos"/>
<example text="la cortina toca el suelo"/>
<collocation text="tocar con la mano"/>
<collocation text="tocar la piel"/>
<synset wordnet="1.5" id="00686113v"/>
<synset wordnet="1.5" id="00685874v"/>
</sense>
<sense id="tocar.2" definition="Hacer música con un instrumento" used="yes">
<example text="toca el violín en una orquesta"/>
<example text="el grupo tocó una canción"/>
<collocation text="tocar la guitarra"/>
<collocation text="tocar el piano"/>
<collocation text="tocar en directo"/>
<synset wordnet="1.5" id="00986807v"/>
<synset wordnet="1.5" id="00987477v"/>
</sense>
<sense id="tocar.3" definition="Corresponder algo a alguien por turno, por obligación o por suerte" used="yes">
<example text="mañana me toca cocinar"/>
<example text="le tocó un viaje en un sorteo"/>
<collocation text="tocar la lotería"/>
<collocation text="tocar el turno"/>
</sense>
</lexelt>

</dictionary>
