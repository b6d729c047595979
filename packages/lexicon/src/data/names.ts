// What is screened in players' names, besides the slurs. Model-labelled.

/** Refused as a word of a name. Crude words that are also names, such as Dick, are not here. */
export const RUDE_NAMES = `
  anus arse arsehole ass asshole bastard bellend bitch bitches blowjob bollocks boobies boobs
  bullshit cock cunt cunts dildo douche hitler jizz kkk nazi nazis paedo pedo penis piss porn pussy
  rapist shit shite shits shitter shitting shitty slut sluts slutty tits titties tosser twat twats
  vagina wank whore whores`;

/** No ordinary name holds one of these, so they are refused inside a longer word too. */
export const STEMS = `
  asshole bitch cocksuck faggot fuck nigga nigger retard wanker wetback`;

/** Names or harmless words alone, but refused with a word from either list below. */
export const RUDE_WHEN_JOINED = `
  anal bollock boner boob bugger bum butt crap cum dick fanny fart knob nob prick rape scrotum scum
  sex sperm tit titty turd`;

export const JOINED_BEFORE = `
  ape bat big captain dip dog dumb fat gob hairy horse huge jack lil little mega smart smelly
  stupid super tiny ugly`;

export const JOINED_AFTER = `
  bag boi boy brain breath bucket cheese eater face faced features girl guy hat head hole king
  kisser lick licker lips lord lover man master monkey munch muncher nose nugget pants queen rag
  sack show slap stain stick storm sucker wad waffle weasel weed wipe wit woman`;

/** Slurs, and their likenesses, that are also people's real names. */
export const REAL_NAMES = `
  abo binghi boche cooly dago fages fagot gippy hebe hori hymie kanaka kraut lez lubra moffie mong
  munt muntu nance nancy negro pakis papish sambo schwartze schwartzes taig wigger zambo`;
