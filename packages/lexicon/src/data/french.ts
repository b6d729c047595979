// French words to keep away, by reason. Model-labelled. Each stands for its plural too, and a verb
// that is written with a hyphen for all of its regular forms. Accents are folded, as on the tiles.

/** They never score. */
export const SLURS = `
  bamboula bicot boche bougnoul bougnoule chinetoque chleuh crouille fiotte gogol gouine lope
  lopette mongolien mongolienne moricaud moricaude negre negresse negrillon negrillonne
  negro negroide niakoue pede polack rital romanichel romanichelle schleu tantouse
  tantouze tarlouze travelo youpin youpine youtre`;

/** They score, but not in a class. */
export const CRUDE = {
  Swearing: `
    batard batarde bordel bordelique chiant chiante chierie chieur chieuse con conard conarde
    conasse connard connarde connasse conne connerie couillon couillonne deconn-er emmerd-er
    emmerdant emmerdante emmerdement emmerdeur emmerdeuse demerd-er encul-er enculeur enfoire
    enfoiree foutre foutu foutue garce merd-er merdeuse merdeux merdier merdique niqu-er petasse
    pouffiasse poufiasse putain pute salaud salop salopard salope saloperie`,
  'Crude slang for the body and what it does': `
    bite burne chi-er chiasse chiotte couille cul etron fion nibard nichon piss-er pisseuse pisseux
    roubignole roupette trouduc zob`,
  Sexual: `
    anal anale anus baise baiseur baiseuse bandant branl-er branlette branleur branleuse catin
    clitoris coit copul-er cunnilingus ejacul-er ejaculation erection erotique erotisme fellation
    forniqu-er godemiche inceste lupanar masturb-er masturbation nymphomane orgasme orgie partouse
    partouze pederaste pederastie pedophile pedophilie penis phallus porno pornographie
    pornographique preservatif prostitu-er prostitution proxenete sodomie sodomis-er sperme
    testicule vagin verge viol violeur vulve`,
};

/** They score anywhere, but are never offered to a child. */
export const UNFIT = {
  'To do with sex, or often a joke about it': `
    adultere cocu amant amante avortement bais-er chatte fesse gay homosexuel homosexuelle jouir jouit
    jouissent lesbienne lingerie pervers perverse sein sensualite sensuel sensuelle sexe
    sexualite sexuel sexuelle sexy suc-er teton vierge violer violee zizi`,
  'Rude, or to do with the toilet': `
    caca crotte gueul-er pet pet-er pipi urin-er vomi vomir`,
  'Demeaning, or used as a taunt': `
    abruti abrutie attarde attardee cretin cretine debile idiot idiote imbecile nabot nain naine
    taree tapette stupide`,
  'Drugs, tobacco and drunkenness': `
    alcool alcoolique cannabis cigare cigarette cocaine drogu-er fumer heroine ivre ivrogne shit
    tabac`,
  'Killing, cruelty and self-harm': `
    assassin assassin-er cadavre egorg-er esclave genocide islamiste massacr-er meurtre meurtrier
    nazi sida suicid-er terrorisme terroriste tortur-er tu-er tueur`,
};
