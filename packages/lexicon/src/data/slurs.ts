// Words that never score. Model-labelled. They are matched whole: a filter on parts of words would
// take RACCOON and SPICE too.

/** No edition of the dictionary has had these, or their plurals. */
export const SLUR_ROOTS = `
  abo bohunk boong bulldike bulldyke chinaman chinamen chink chinkie coolie coon dago darkey
  darkie darky dyke dykey fag faggot faggoty faggy gippo golliwog golliwogg gollywog gook gyp
  gypped gypping gyppo halfbreed honkey honkie honky hymie jewboy jewed jewing jigaboo kaffir
  kafir kike kraut lesbo lezzie mongoloid mulatto negress negro negroid nigga niggaz nigger
  niggerdom niggered niggerhead niggering niggerish niggery niglet paki picaninny piccaninny
  pickaninny pikey polack poofter raghead redskin retard retarded sambo sheeney shemale shiksa
  spastic spaz spazz spic spick spik squaw tard towelhead trannie tranny wetback wog woggish wop
  yid`;

/** Ordinary words that look like the plural of a slur. */
export const NOT_SLURS = 'spices spikes';

/** Derived and dated forms, which the first edition had. */
export const SLURS_OF_FIRST_EDITION = {
  'A slur on a people or a religion': `
    binghi binghis blackamoor blackamoors boche boches boonga boongas chinkier chinkiest chinky
    coloreds coloureds cooly didakai didakais didakei didakeis didicoi didicois didicoy didicoys
    gammat gammats ginzo ginzoes gipped gipper gippers gippies gipping gippy gypper gyppers gyppie
    gyppies gyppy gypster gypsters hairyback hairybacks hebe hebes hori horis hottentot hottentots
    hunkie japs jewie jewies kaffirboom kaffirbooms kanaka kanakas lubra lubras mulatta mulattas
    mulattress mulattresses munt munts muntu muntus mustee mustees negroism negroisms octaroon
    octaroons octoroon octoroons ofay ofays papish papisher papishers papishes papism papisms
    papist papistic papistical papistically papistries papistry papists peckerwood peckerwoods
    piccanin piccanins quadroon quadroons quarteroon quarteroons quintroon quintroons schvartze
    schvartzes schwartze schwartzes sheenie sheenies sheeny shegetz shicksa shicksas shikse shikseh
    shiksehs shikses shkotzim shvartze shvartzes squawman squawmen taig taigs whitey whiteys
    whities wigga wiggas wigger wiggers wopped wopping zambo zambos`,
  'A slur on gay or transgender people': `
    dikey dikier dikiest faggeries faggery faggier faggiest faggoting fagot fagots homo homos ladyboy
    ladyboys lesbic lez lezes lezz lezza lezzas lezzes lezzy moffie moffies nance nances nancies
    nancified nancy poofs poove pooveries poovery pooves poovier pooviest poovy pouftah pouftahs
    poufter poufters queerdom queerdoms shirtlifter shirtlifters woofter woofters`,
  'A slur on disabled people': `
    mong monged mongolism mongolisms mongs spastically`,
};
