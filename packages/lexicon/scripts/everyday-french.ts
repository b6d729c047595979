// Corrections to the frequency list, which counts a Belgian financial newspaper. Model-labelled.

/** The language of finance, English, or a word only by chance. */
export const NOT_EVERYDAY = `
  actuariel audit baux bits boom break business cadastral cash cassation conjoncture conjoncturel
  conjoncturelle consortium cotait decote deductibles deflation der ecu etc facto fisc florin for
  fortiori giron haussier holding home hypothecaire inflationnistes intercommunales krach label
  leader leadership leasing mailing management manager mark marketing must obligataire out peseta
  planning precompte priori quotite ratio software sponsors sterling sus tablent teletexte timing
  warrant yen dus put eut fit`;

/** What a child knows, and a newspaper seldom says. */
export const CHILDRENS = `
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
