// Corrections to the frequency list, which counts film subtitles. Model-labelled.

/** Frequent as a name or as English, and a Spanish word only by chance. */
const NOT_EVERYDAY = `
  adrian africa alan ali allen amelia america ana apolo arabia ares asia babilonia balboa ben
  benjamin berlin blues bones brasil bree bretaña bruce bruno buda california cap carla carlo
  carmen carolina carter cesar charles cia claudia colin conque corea cuan dallas dean diego
  enrique escocia esparta filadelfia francisco gilbert grand grant gray green grey hall hanzo
  helena helion henry ies irlanda james jane japon jordan juan julia lady lola lord luca lucas luis
  magneto maria marines marion martin mercedes milord miranda napoleon nasa neo nobel nono norman
  opus pamela patricia paul paula pedro pope queres ramon ring ringo rita rob robin robinson roman
  romeo rusia samuel santiago sato simon talvez teresa times tito troy val verme veronica
  victor vip virginia vito yang neos`;

/** What a child knows, and films seldom say. */
const CHILDRENS = `
  abanico abeto abrazar aceituna acuario adorno afilar agitar ahorrar alce alga algodon alubia
  amapola amasar ancho ancla anotar añadir apio arado arañar arbolito arcilla arroyo asa asar asno
  asomar atar aula avena avestruz avispa azada azulejo babero balsa bambu banana bañar baraja
  barrer batido batir bellota berenjena besito biberon bizcocho blando blusa bocadillo bocina boina
  bollo bombilla bombon borrador borrego bostezar botar brincar brisa brocha brujo brujula buey
  bufanda buho buitre burbuja cabaña cacao cacahuete cactus calabaza calamar calcetin caldo calentar
  cama camello canario canela canguro canica canoa caña caracol careta carpa carpeta carril carton
  cascada cascara casita castaña castor cavar cazo cazuela cebolla cebra ceja cereal cereza cesta
  cesto charco chivo chorizo choza ciervo cigueña ciruela cisne clavel cocer cocodrilo cohete cojin
  col colar colcha colibri colmena colorear columpio comba comilla cono copo coral corral cresta
  cuaderno cubeta cuchara cuento cuervo cuna dado dedal delfin desfile diadema dibujar diez domino
  dorar ducha duna eje enchufe erizo escama escarabajo esponja estanteria estrella estuche estufa
  fabula faja faro farola fideo fila flan flauta foca frijol fresa fregar frotar gacela gallo gamba
  ganso garbanzo gata gatito gaviota gel girasol gis gorrion gorro gotear granizo grifo grillo
  guinda guisante guiño haba hacha hamaca harina hiena higo hilar hipo hipopotamo hongo hormiga
  huerta huerto iglu iguana iman jabali jarabe jarra jarron jazmin jirafa joroba jota jugoso kilo
  ladrar ladrillo lagarto laguna lamer lavabo lazo lechuga lechuza legumbre lenteja leona leño
  libreta liebre lija lima limonada lince lirio liso lobo lodo loma lomo lombriz lona loro losa lupa
  maceta mago mandarina manga mango manguera mantel marea margarita mazo mecer medusa mejilla melena
  melocoton melon merendar merienda mermelada miga mimo mojar moler mora morder morado morsa mosquito
  muela mula nabo nata naipe nevar nevera nogal nudo nuez nutria oasis oca ojal olivo olla olmo
  ombligo oreja oruga osa osito ostra oveja pagina pala paleta palmera paloma panal panda pantera
  pañal paño papaya paraguas pasear pastor patata patin patinar patito payaso peca pecera pedal
  peinar peine pelar pelicano peluche peon pepino pera percha perejil pestaña petalo picar pijama
  pimiento pincel pinguino pino pinza piña piojo piruleta pisar pizarra plancha plantar platano
  pollito polvo pomelo poni potro pradera prado pulga pulpo pulsera puma pure puzle rabo racimo
  raiz rallar ramo raqueta rascar rata regar reja remar remo renacuajo restar rima rinoceronte rizo
  roble rodar rosal rueda rugir sabana saco salado saltamontes sandalia sandia sapo sardina sarten
  sauce secar sembrar serrucho servilleta seta silbar silbato sillon sirena soplar sumar tablon
  tallo tambor tapar tapiz tapon tarro taza tecla teja tejer telaraña tenedor tenis ternero tetera
  tijera tiza tobogan topo tortilla tos toser tostada tractor trapo trebol trenza trepar trigo
  trompa trompeta trompo trucha tucan tulipan una uña uva vainilla vajilla velero veleta vela violeta
  violin volcan yate yegua yema yeso yoga yogur yoyo yuca zanahoria zanja zapatero zoo zueco zumo
  ñu ñandu ñame caño leña maña moño niñito otoñal piñata piñon rebaño reñir riña teñir viña`;

/** Short words that most speakers know, as they are. A deck is hard to clear without them. */
const SHORT = `
  acne acta actas afan afin agil aji ajos alba aloe alud alza alzo amad anda ande anis apio apta apto
  arar arce arda aro aros arpa aspa asma asna asta atun auge aura aval avisa baba bache bah basa
  baya baza bazo beis beta bici bis bit bits bloc boa boas bol boli bolo bono box boya bufa
  bulo byte caed cal cala cale calo can cana canas capo cata cayo ceba cebo cebu ceda cede cedi cedo
  cela celo cepa cera cesa cese ceso ceño chal chef chic cinc cite cito clan clic clip clon coce
  copo cosa cose cosi coso coto coz crac croa cuco cucu cupo cuña dad dais dato deis dial diva doma
  domo dona done dono dota dote doña dual duo duos dure ecos eden efe ele eme emir emu ene ente erre
  ese euro eñe faz feas feos fez fia fiar fie fien fio fija fije filo fina flui foco fofo foro fosa
  frac frei frie gafa gala gama gamo gasa gema gemi gen gime goce gong goza gozo guay guie guio guru
  haz heno hez hiel hito hoz hui huia huid hule hurra huy huya icen idas idem imam inca ion iris iza
  izan izar izo jaca jala jale jalo jet judo laca lapa lata late laud leas leed leen lean lema leva
  lia liar lias lie lien lije lijo lira loba lona lote loto loza maga maja majo mana medi mera mero
  miau mico mida mido mijo mima mime mini mito moco mofa moho mola mopa mota movi moza mozo mus musa
  muge mugi nade nado nana neon neta neto nevo nexo nula nulo oboe obre obro ocre oda odas oia oian
  oias oid oida oira oire ojear ole olia olio onza opta opte opto ora orar oral orbe orca oros osan
  osea oseo ovni pana pava peña pia pian piar pin pio pis plus poda podo pomo pop pops poro pos posa
  pose poso pro proa pros pua puas puf pule puli pulo pus pyme raja rapa ras raso rea rei reia reid
  rema reme reo reos res reta rete reñi ria rian rias rice riel rien rifa rige rime rimo rios rito
  riza riñe riño roce roda rode roe roen roer rol rota rote roza rozo rubi ruda ruge rugi ruin saga
  sane saxo saña sebo sede sien silo sima soja sor sosa soso sota spot soña soño suda sude sudo sume
  sumo tabu tac taja tajo tala talo tasa tez teñi tic tics tila tima timo tino tiña tiñe ton top topa
  tope tose tosi toso trio tris tuba tufo tul tuna tutu ubre unan unid unta unte unto urbe urge urna
  usad uve vado vaga vaho vals vana vara ved veda vega vele vena veto vial vid viga vil vira vire viro
  vola vole yaya yayo yema yen yeti yodo yudo yugo zaga zar zas zen zeta zinc ñoño ñues ñus`;

export const SPANISH = { name: 'spanish', NOT_EVERYDAY, CHILDRENS, SHORT };
