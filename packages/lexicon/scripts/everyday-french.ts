// Corrections to the frequency list, which counts a Belgian financial newspaper. Model-labelled.

/** The language of finance, English, or a word only by chance. */
const NOT_EVERYDAY = `
  actuariel audit baux bits boom break business cadastral cash cassation conjoncture conjoncturel
  conjoncturelle consortium cotait decote deductibles deflation der etc facto fisc florin for
  fortiori giron haussier holding home hypothecaire inflationnistes intercommunales krach label
  leader leadership leasing mailing management manager mark marketing must obligataire out peseta
  planning precompte priori quotite ratio software sponsors sterling tablent teletexte timing
  warrant yen yens`;

/** What a child knows, and a newspaper seldom says. */
const CHILDRENS = `
  abeille abri abricot agneau aigle aiguille ail aile allumer amande amuser ananas ane ange anneau
  araignee arc ardoise armoire arroser assiette attraper aube aval avaler averse bague baguette
  baigner baignoire balai balancer balcon baleine banane banc barbe barque bavarder bec berger bete
  beton biberon biche bidon bille biscuit bisou blague ble blouson bobo bol boite bonbon bonjour
  bonnet bonsoir bosse botte boucle boue bouee bougie boulanger bras brebis brioche brouette buche
  buisson bulle cabane cage caillou calin camarade canape cane canne car caramel carotte cartable
  casquette castor cerf cerise chameau chameaux chapeau chateau chaton chaussette chausson chene
  chenille chevre chiot chou choux chouette cigale cigogne cil cire ciseau citrouille cloche clou
  clown cochon cocotte colle coller collier colline colorier comptine concombre confiture copain
  copine coq corbeau corne coude coudre cousin cousine coussin crabe craie crapaud creme crepe creuser
  crier crocodile cube cuillere cygne daim danser dauphin dent dinde diner dinosaure domino dragon
  drap drapeau drole dune echarpe eclair ecureuil elephant encre epee epi epine eponge escalier
  escargot etang etable fable facteur fantome faon farce fee fete feter feutre ficelle figue flaque
  fleche flocon flute foin fontaine foret fourmi fraise framboise frere frite frotter fusee galet
  galette galop gant garcon gateau gazon gele genou genoux gentil gentille gilet girafe gomme gorge
  gorille gout gouter goutte graine grange grenier grenouille griller grotte guepe guitare habiller
  habit hache haie haricot herbe herisson hibou hiboux hirondelle igloo ile image insecte jaguar
  jambe jars jonc joue joujou joyeux joyeuse judo jumeau jungle jupe kangourou koala lacet lama lampe
  lapin larme lavabo lecon lezard licorne lievre lilas limace lionne loutre luge lutin lynx lyre
  madame mais malin maillot mamie mare marron marteau matelas melon menthe menton mere merle mie
  mignon moineau mot moto mouche mouchoir mouette mouiller moustique mouton muguet mule nage nager
  nappe navet neiger neveu nid niece noeud noisette nouille nuage oasis ocean oeuf ogre oie oignon
  oiseau olive oncle ongle orage orange oreiller orteil ortie otarie ours ourson paille panda paon
  papi papillon parapluie pate patin patte peche pecher peigne pelle pelote peluche pepin pere
  perroquet petale phare phoque pie pigeon pin pince pinceau piquer pirate pizza placard planete
  pleurer plier poil poire poireau pois pomme poney potage poubelle poulain poule poupee poussin
  prairie pre prune puits pull puzzle pyjama quille radis raisin ramasser rame rat rateau rayure
  recre renard requin rever reve reveil rideau rigoler rigolo riviere rocher roseau rosee roti roux
  ruban ruche rugby ruisseau ruse sabot salir sapin sardine saucisse sauterelle savon scie seau
  secher semer serpent serviette siffler sifflet singe sirene sirop sorcier sorciere soulier sourcil
  stylo tablier talon tambour tante tarte tartine tasse taupe taureau taxi tete tige tigre timbre
  tipi tiroir toboggan tonnerre tortue toupie tousser tracteur trompette tronc trottoir trousse
  truite tuile tulipe tuyau vase velo ver verger veste violet violette violon vipere volcan yaourt
  yoga yoyo zebre zeste zoo zut quai quiche jaune jouet jus joli ajout taxi boxe fixe lac riz nez`;

/** Short words that most speakers know, as they are. A deck is hard to clear without them. */
const SHORT = `
  abat abbe acne ados age agee ages agi agis aida aie aies aigu aima aine aire airs alla allo alto
  amas ame amer ames anis anon anse aout apre apte ara ardu arts atre auge aveu axer ayez azur baba
  bac bacs bah bai baie bal bals ban bang bati bats bave bele ben beni bic bile bis bise bled boa boas
  bob bobs bof boit bouc boum box brie brio bru brun bue buee bues buis buse bute buts cake cale cape
  case cent cep cepe char chou chut ciao cime cine cita clic clin clip coco cola cols coma cone cool
  cor cors coud cous cout crac crea cria cric crin cris croc crue cuis cuve cyan dada daim data deca
  decu deja dela dico dieu dine ding dise diva dodo dodu dome dors dort dot doue dru drue duc ducs
  duel duos dupe dura dus dut echo ecru ecu ecus ego elfe elue elus emeu emir emoi emu emue emus epee
  epie ere eres erre etal etau etes etre etui eue eues euh eus eut exil fade fane fard faxe fele fend
  fers fetu feve fie fiee fief fier fige fila fils fis fit fixa flan flic flop foc fol folk fret fric
  frit fui fuie fuis fuit fus futs fute gag gags gai gaie gais gala gang gars gate gaze geai gels gene
  gite glu gnou goal gobe gond gong gres gril gue guet gui gym haie hais hait halo hate hein hem hep
  heu hic hola hop hote houx hue huee huer hum hume ibis ifs ilot inne inox insu iode ion ions irai
  iras irez iris jade jase java jean jeep jeta jets jeun joua jura jure kaki kart kepi kilt kits kiwi
  lace laid laie lame lape lard las lava lave lest leva lien lier liez lime lira lis lise lits lobe
  loft loge loir loto lue lues luit lus lut luth lys mage mail male mat math mats max mec mecs mele
  mena mens ment mers meme mien mime mini mis mit mite mixe moka mol mont mord mou moud moue mous mue
  muer muet mur mure muri murs muse naif nain nais nait nees nef neon nerf nia niez noce noel noie
  nota noue noye nuee nuis nuls obei ocre ode ohe omet omis onde opta oral oree orge orme orne osa
  osee oser oses osez ota ote otee oter otes otez ouf ouie oust ovin ovni pack paf pale pan pane pans
  papy pare pars pele pend pesa pff pic pics pieu pif pion pli plia plis plot plu plut pneu pole poli
  polo pond pore posa pote pots pou pouf poux pret pria prie prit prof pros pubs puma puni punk purs
  pus put race rade raid raie rale rape ras rase rata ravi raye recu rein relu reva ride rie ries
  riez rime ring rira rit rite rive roc rocs rode rois role roux ruee ruer rugi sala sari sels sema
  sers set sets seve show silo sire skie skis slip snob soda sofa sois soja sole sono sors sot sots
  sou souk stop suc sue suer sure surf surs sut tac tact taie tais tait talc tank taon tapa tape tapi
  tata teck tes thes thon thym tic tics tien tint tira tirs toc toge toi tole tome tond tord tot
  toux trac tram tres tri trie troc trot tsar tuba tus tutu uni unie unir unis unit urne use usee
  user uses vas vaux velu vetu veuf vexe vida vifs vil vint vire visa vlan voeu vola volt vrac vus
  watt yack yak yeti zebu zele zen zoom zou`;

export const FRENCH = { name: 'french', NOT_EVERYDAY, CHILDRENS, SHORT };
