<?xml version="1.0" encoding="ISO-8859-1"?>
<dictionary>
<lexelt item="banco.n">
<sense id="banco.1" definition="Empresa que guarda el dinero de sus clientes y concede préstamos" used="yes">
<example text="tener una cuenta en el banco"/>
<example text="el banco le dio un crédito"/>
<collocation text="banco central"/>
<collocation text="banco comercial"/>
<synset wordnet="1.5" id="05343130n"/>
</sense>
<sense id="banco.2" definition="Asiento largo de madera o piedra en el que caben varias personas" used="yes">
<example text="sentarse en un banco del parque"/>
<collocation text="banco de madera"/>
<collocation text="banco de piedra"/>
<synset wordnet="1.5" id="02150166n"/>
</sense>
<sense id="banco.3" definition="Grupo numeroso de peces que nadan juntos" used="no">
<example text="un banco de sardinas"/>
<collocation text="banco de peces"/>
<synset wordnet="1.5" id="05141936n"/>
</sense>
</lexelt>
<lexelt item="montar.v">
<sense id="montar.1" definition="Ir sobre un caballo u otro animal y guiarlo" used="yes">
<example text="el jinete monta una yegua"/>
<collocation text="montar a caballo"/>
<synset wordnet="1.5" id="01115339v"/>
<synset wordnet="1.5" id="01114042v"/>
</sense>
<sense id="montar.2" definition="Unir las piezas de una máquina o de un mueble" used="yes">
<example text="montar un armario con tornillos"/>
<collocation text="montar un motor"/>
<synset wordnet="1.5" id="00947992v"/>
</sense>
</lexelt>
</dictionary>
