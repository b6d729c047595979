// Spanish words to keep away, by reason. Model-labelled. Each stands for its plural too, and a verb
// that is written with a hyphen for all of its regular forms. Accents are folded, as on the tiles.

/** They never score. */
export const SLURS = `
  bollera bujarra bujarron gabacha gabacho machorra marica maricon maricona mariconada
  mariconazo mariconeria marimacho mongolica mongolico moraco moraca negrata sudaca sarasa
  subnormal tortillera travelo tarado tarada joto judiada gitanada gitaneria cachapera manflora
  manflorita mariposon amariconado amariconada amaricado amaricada sodomita`;

/** They score, but not in a class. */
export const CRUDE = {
  Swearing: `
    cabron cabrona cabronada cabronazo carajo chingada ching-ar cojon cojonudo cojonuda acojon-ar
    descojon-ar coño coñazo coñon gilipollas gilipollez gilipolleces gili hijoputa hijaputa hostia
    huevon huevona jod-er jodienda jodedor mamon mamona mamada mierda pendejo pendeja pendejada
    boludo boluda pelotudo pelotuda puñeta puñetero puñetera puta puto putada putilla puton
    puterio putero pute-ar emput-ar`,
  'Crude slang for the body and what it does': `
    cag-ar cagada cagon cagona cagalera cagarruta cagadero me-ar meada meon meona culo culon
    culona ojete pedo pedorro pedorra polla pollon picha pija chocho chumino cipote minga verga
    poronga teta tetona tetuda`,
  Sexual: `
    anal ano burdel clitoris coito condon copul-ar cunnilingus ereccion erotica erotico erotismo
    esperma eyacul-ar eyaculacion falo felacion foll-ar follador fornic-ar fornicacion furcia
    genital incesto lupanar masturb-ar masturbacion ninfomana orgasmo orgia pajero pajera pederasta
    pederastia pedofilia pedofilo pene porno pornografia pornografica pornografico prostibulo
    prostitucion prostituta prostituto proxeneta ramera semen sodomia sodomiz-ar testiculo vagina
    vaginal violador violacion vulva`,
};

/** They score anywhere, but are never offered to a child. */
export const UNFIT = {
  'To do with sex, or often a joke about it': `
    abort-ar aborto acoso adulterio amante bragas cachonda cachondo calzoncillo calzon chup-ar
    concha desnud-ar excitante gay golfa homosexual lesbiana nalga pervertida pervertido pezon
    semental seno sensual sexo sexual sexualidad sexy sosten succion viol-ar virgen virginidad
    coger cogida cogido coge cogi cogio cogere paja pete pito`,
  'Rude, or to do with the toilet': `
    caca capullo escoria mocosa mocoso orin-ar porqueria trasero vomit-ar maldita maldito`,
  'Demeaning, or used as a taunt': `
    anormal bastarda bastardo boba bobo canalla chiflada chiflado coja cojo cretina cretino demente
    desgraciada desgraciado enana enano estupida estupido estupidez estupideces gorda gordo idiota
    imbecil lunatica lunatico manicomio mariquita moro perra psicopata retrasada
    retrasado tonta tonto yanqui zorra judas`,
  'Drugs, tobacco and drunkenness': `
    adiccion adicta adicto alcohol borracha borrachera borracho brandy cigarrillo cigarro coca
    cocaina drog-ar ebria ebrio fum-ar ginebra heroina licor marihuana morfina narcotico porro ron
    sobredosis tabaco tequila traficante`,
  'Killing, cruelty and self-harm': `
    abuso ahorc-ar asesin-ar asesinato autopsia cadaver ejecucion esclava esclavo francotirador
    genocidio homicidio masacre matanza matar mata matada matado matamos matan matando matara
    mataran matare mataria mataron mataste maten mato maton morgue nazi paliza secuestr-ar
    secuestrador sida suicid-ar suicidarse suicidio terrorismo terrorista tiroteo tortur-ar`,
};
