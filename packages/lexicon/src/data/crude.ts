/** Words that score, but not in a class, and are never offered. By reason; model-labelled. */
export const CRUDE_WORDS = {
  Swearing: `
    arse arsed arsehole arseholes arses arsier arsiest arsing ass asses asshole assholes badass
    badassed badasses ballocks ballocksed ballockses ballocksing bastard bastardly bastards bitch
    bitched bitches bitchier bitchiest bitchily bitchiness bitching bitchy bollocking bollockings
    bollocks bugger buggered buggeries buggering buggers buggery bullshit bullshits bullshitted
    bullshitter bullshitters bullshitting chickenshit chickenshits crap crapola crapolas crapped
    crapper crappers crappier crappiest crapping crappy craps cunt cunts dammit damn damndest
    damndests damned damnedest damnedests damns effing effings feck fecked feckin fecking feckly
    fecks frig frigged frigger friggers frigging friggings frigs fuck fucked fucker fuckers
    fuckhead fuckheads fucking fucks goddammit goddamn goddamned goddamnedest goddams hardass
    hardasses horseshit horseshits jackass jackasses merde merdes motherfucker motherfuckers
    motherfucking piss pissant pissants pissed pisser pissers pisses pissing shat shit shitfaced
    shithead shitheads shitload shits shitted shittier shittiest shitting shitty shitwork
    smartasses sonsofbitches tightassed tightasses twat twats wank wanked wanker wankers wanking
    wanks wiseasses`,
  'Crude slang for the body and what it does': `
    ballsy boner boners boob boobhead boobheads boobie boobies boobs bumfluff bumfluffs bunghole
    bungholes butthead buttheads cack cacks cacky clit clits cock cocks cooch cooches cooze coozes
    dick dickhead dickheads dickings dicks dong dongs douche douchebag douchebags douched douches
    douching fannies fanny fart farted farter farters farting farts gonad gonads knobheads minge
    minger mingers minges pecker peckers pizzle pizzles prick pricks pubes pussier pussies
    pussiest pussy smegma smegmas tit tits titties titty todger todgers turd turds willie willy`,
  Sexual: `
    anal anally anilinctus anilinctuses anilinguses anus anuses bestialities bestiality blowjob
    blowjobs bondage bonk bonkbuster bonkbusters bonked bonking bonkings bonks bordello bordellos
    brothel brothels catamite catamites clitoral clitorides clitoris clitorises cocksucker
    cocksuckers cockteaser cockteasers coital coitally coition coitional coitions coitus coituses
    condom condoms copulate copulated copulates copulating copulation copulations copulatory
    cumming cums cunnilinctus cunnilinctuses cunnilingus dildo dildoes dildos ejaculate ejaculated
    ejaculates ejaculating ejaculation ejaculations ejaculator ejaculators ejaculatory erotic
    erotica erotically eroticism eroticist erotisation erotisations erotise erotize erotized
    erotizes erotizing erotogenic erotogenous erotological erotologies erotologist erotologists
    erotology erotomania erotomaniac erotomaniacs erotomanias erotophobia erotophobias fellatio
    fellation fellations fellator fellators fellatrices fellatrix fellatrixes fetish fetishes
    fetishisation fetishisations fetishise fetishised fetishises fetishising fetishism fetishisms
    fetishist fetishistic fetishistically fetishists fetishization fetishizations fetishize
    fetishized fetishizes fetishizing foreplay foreplays foreskin foreskins fornicate fornicated
    fornicates fornicating fornication fornications fornicator fornicators fornicatress
    fornicatresses genital genitalia genitals gigolo gigolos hornier horniest horny incest incests
    incestuous incestuously incestuousness masturbate masturbated masturbates masturbating
    masturbation masturbations masturbator masturbators masturbatory milf milfs molest molestation
    molestations molested molester molesters molestful molesting molests necrophil necrophile
    necrophiles necrophilia necrophiliac necrophiliacs necrophilias necrophilic necrophilies
    necrophilism necrophilisms necrophilist necrophilous necrophils necrophily nookie nookies
    nooky nymphet nymphetic nymphets nymphette nymphettes nympho nymphomania nymphomaniac
    nymphomaniacal nymphomaniacs nymphomanias nymphos onanism onanisms onanist onanistic onanists
    orgasm orgasmic orgasmically orgasms orgiac orgias orgiast orgiastic orgiastically orgiasts
    orgies orgy paederast paederastic paederasties paederasts paederasty paedo paedophile
    paedophiles paedophilia paedophilic paedos pederast pederastic pederasties pederasts pederasty
    pedophile pedophiles pedophilia pedophilic penes penile penis penises phalli phallic phallus
    phalluses pimp pimped pimping pimpings pimps poon poons poontangs porn porno pornocracy
    pornographer pornographers pornographic pornographically pornography postorgasmic prostitute
    prostituted prostitutes prostituting prostitution rape raped raper rapers rapes raping rapist
    rapists sadomasochism sadomasochisms sadomasochist sadomasochistic sadomasochists scrota
    scrotal scrotum semen sex sexed sexes sexier sexiest sexily sexiness sexing sexings
    sexploitation sexploitations sexpot sexpots sext sexting sexts sexy shag shagged shaggers
    shagging shags shagtastic sodomies sodomise sodomised sodomises sodomising sodomist sodomists
    sodomite sodomites sodomitic sodomitical sodomitically sodomize sodomized sodomizes sodomizing
    sodomy striptease stripteased stripteaser stripteasers stripteases stripteasing teledildonics
    testicle testicles vagina vaginal vaginas vibrator vibrators voyeur voyeurism voyeuristic
    voyeuristically voyeurs vulva vulvae vulval vulvar vulvas`,
  'An insult to women, or to people for what they are': `
    bewhoring bimbo bimboes bimbos bint bints cholo cholos fagged fagging faggings floosie
    floosies floosy floozie floozies floozy goombah goombahs goy goyim goyisch goyish goys gringo
    gringos harlot harlotries harlotry harlots hooker hookers hussies hussy mick micks midget
    midgets niggard niggardliness niggardly niggards pillock pillocks poof putz putzes queers
    redneck rednecks schmuck schmucks scumbag scumbags skanked skanker skankers skankier skankiest
    skankiness skanking skankings skanks skanky slapper slappers slut sluts sluttier sluttiest
    sluttish slutty strumpet strumpets tosser tossers tosspot tosspots trollop trollops whore
    whoredom whoredoms whorehouse whorehouses whoreish whoremaster whoremasters whores whoreson
    whoring whorish whorishly whorishness whorishnesses`,
};
