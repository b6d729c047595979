/** Forms that no spelling rule gives: a word, then its forms, then a comma. Model-labelled. */
export const IRREGULAR = {
  verb: `
    arise arose arisen, awake awoke awoken, be are was were been being, bear bore borne, beat beaten,
    become became, befall befell befallen, beget begot begotten, begin began begun, behold beheld,
    bend bent, bereave bereft, beseech besought, bid bade bidden, bind bound, bite bit bitten,
    bleed bled, blow blew blown, break broke broken, breed bred, bring brought, build built,
    burn burnt, buy bought, catch caught, choose chose chosen, cleave cleft clove cloven,
    cling clung, come came, creep crept, deal dealt, dig dug, dive dove, do did does done doing,
    draw drew drawn, dream dreamt, drink drank drunk, drive drove driven, dwell dwelt, eat ate eaten,
    fall fell fallen, feed fed, feel felt, fight fought, find found, flee fled, fling flung,
    fly flew flown, forbear forbore forborne, forbid forbad forbade forbidden,
    forget forgot forgotten, forsake forsook forsaken, freeze froze frozen, get got gotten,
    give gave given, go goes going went gone, grind ground, grow grew grown, hang hung, have has had,
    hear heard, hew hewn, hide hid hidden, hold held, keep kept, kneel knelt, know knew known,
    lay laid, lead led, lean leant, leap leapt, learn learnt, leave left, lend lent, lie lay lain,
    light lit, lose lost, make made, mean meant, meet met, mow mown, pay paid, plead pled,
    prove proven, rend rent, ride rode ridden, ring rang rung, rise rose risen, run ran, saw sawn,
    say said, see saw seen, seek sought, sell sold, send sent, sew sewn, shake shook shaken,
    shear shorn, shine shone, shoe shod, shoot shot, show shown, shrink shrank shrunk shrunken,
    sing sang sung, sink sank sunk, sit sat, slay slew slain, sleep slept, slide slid, sling slung,
    slink slunk, smell smelt, smite smote smitten, sneak snuck, sow sown, speak spoke spoken,
    speed sped, spell spelt, spend spent, spill spilt, spin spun, spit spat, spoil spoilt,
    spring sprang sprung, stand stood, steal stole stolen, stick stuck, sting stung,
    stink stank stunk, strew strewn, stride strode stridden, strike struck stricken, string strung,
    strive strove striven, swear swore sworn, sweep swept, swell swollen, swim swam swum,
    swing swung, take took taken, teach taught, tear tore torn, tell told, think thought,
    throw threw thrown, tread trod trodden, wake woke woken, wear wore worn, weave wove woven,
    weep wept, win won, wind wound, wring wrung, write wrote written`,
  noun: `
    child children, die dice, foot feet, goose geese, louse lice, mouse mice, ox oxen, penny pence,
    person people, tooth teeth, cherub cherubim, corpus corpora, genus genera`,
  adj: `bad worse worst, far farther farthest further furthest, good better best, old elder eldest`,
  adv: '',
};

/** Verbs with no past in -ed, which would otherwise claim SEED, SINGED or BEARED. Model-labelled. */
export const NO_REGULAR_PAST = `bear do fall go have hide lead ring see sing win wind`;

/** Words that only look like a form of another. Model-labelled. */
export const NOT_FORMS = `
  alas always bed besides during hers news ours perhaps series species this thus towards
  whereas yes yours`;
