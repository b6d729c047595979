/** Words that score anywhere, but that we never offer to a child. By reason; model-labelled. */
export const UNFIT_WORDS = {
  'To do with sex, or often a joke about it': `
    abortion abortions adulteries adultery amorous arouse aroused arouses arousing asexual bawdier
    bawdiest bawdy bigamist bigamists bigamous bigamy bisexual bisexuals bosom bosoms bra bras
    brassiere brassieres breast breasted buxom carnal castrate castrated castrates castrating
    celibacy celibate celibates cervical chastity circumcise circumcised circumcises circumcising
    circumcision circumcisions cleavage cleavages climax climaxed climaxes climaxing conjugal
    contraception contraceptive contraceptives crotch crotches debaucheries debauchery deprave
    depraved depraves depraving depravities depravity erect erection erections escorts flasher
    fondle fondled fondles fondling foxier foxiest foxy frigid frigidity groin groins groped
    gropes groping gynaecologist gynaecologists gynaecology gynecologist gynecologists gynecology
    harem harems hermaphrodite herpes heterosexual heterosexuality heterosexuals homosexual
    homosexuality homosexuals hooter hump humped humps impotence impotent impregnate impregnated
    impregnates impregnating innuendo innuendos kinkier kinkiest knickers knocker knockers
    lascivious lewd lewder lewdest lingerie loin loins lusted lustier lustiest lusts lusty
    menopause menstrual menstruate menstruated menstruates menstruating menstruation mistress
    mistresses muffed muffing muffs naked nakedness negligee negligees nuder nudest orifice pantie
    penetrate penetrated penetrates penetrating penetration penetrations perversion perversions
    pervert perverted perverting perverts promiscuity promiscuous puberty racier raciest racy
    ravish ravished ravishes ravishing seaman seamen seduce seduced seduces seducing seduction
    seductions seductive sensual sensuality sensuous sexism sexist sexual sexuality sexually smuts
    spank spanked spanking spankings spanks sperm sperms stripper suggestive syphilis teat teats
    testes testis thong thongs titillate titillated titillates titillating uteri uterus virgin
    virginity virgins virile virility voluptuous wanton wantoned wantoning wantons`,
  'Rude, or to do with the toilet': `
    backside bloodier bloodiest booby booty bummed bummer bummest bumming bums buttock buttocks
    butts cocked cockeyed cockier cockiest cocking cocky damnation damning defecate defecated
    defecates defecating diarrhea diarrhoea enema enemas excrement faeces hellish knacker piddle
    piddled piddles piddling pooping poops pricked pricking puke puked pukes puking pus puss
    pusses rectal screwed slag snatches snot snots sod sods sucker suckers urinate urinated
    urinates urinating urine wee wees`,
  'Demeaning, or used as a taunt': `
    aborigine aborigines albino albinos barbarian barbarians blockhead blockheads chinked chinking
    cretin cretinous cretins cripple crippled cripples crippling deformities deformity degenerate
    degenerates demented deviant dike dikes dumb dumber dumbest dummies dummy dunce dunces dwarf
    dwarfs effeminate fattier fatties fattiest fatty freak freaks gay gayer gayest gays ghetto
    ghettos hag hags handicapped heathen heathens hick hicks hillbillies hillbilly hobo hobos
    hunchback hunchbacks idiocies idiocy idiot idiotic idiots imbecile imbeciles inbred inbreed
    inbreeding inbreeds infidel infidels leper lepers loonie loonier loonies looniest loony loser
    losers lunatic lunatics madhouse madhouses madman madmen mannish mongrel mongrels moron
    moronic morons nincompoop nincompoops ninnies ninny nitwit nitwits oaf oafs oriental pansy
    peon peons psychopath psychopaths psychotic queer queered queerer queerest queering savages
    scum scums senile sissier sissies sissiest sissy slob slobs spinster spinsters stupid stupider
    stupidest stupidities stupidity stupidly stupids subnormal swarthier swarthiest swarthy tramp
    tramps weirdo weirdos yokel yokels`,
  'Drugs, tobacco and drunkenness': `
    addict addicted addicting addiction addictions addicts alcoholic alcoholics alcoholism
    amphetamine amphetamines barbiturate barbiturates booze cigar cigarette cigarettes cigars
    cocaine dope doped dopes doping drugged drugging drunkard drunkards drunken drunkenly
    drunkenness hangover hangovers hemp heroin heroins intoxicate intoxicated intoxicates
    intoxicating intoxication junkie junkies liquor liquors marijuana morphine narcotic narcotics
    nicotine opium overdose overdosed overdoses overdosing stoned tipsier tipsiest tipsy tobacco
    tobaccos vodka whiskey whiskeys whiskies whisky`,
  'Killing, cruelty and self-harm': `
    abuser abusers apartheid asphyxiate asphyxiated asphyxiates asphyxiating asphyxiation
    asphyxiations behead beheaded beheading beheads cannibalism crucified crucifies crucifixion
    crucifixions crucify crucifying decapitate decapitated decapitates decapitating dismember
    dismembered dismembering dismembers electrocute electrocuted electrocutes electrocuting
    electrocution electrocutions euthanasia fascism fascist fascists genocide gunman gunmen
    holocaust holocausts homicidal homicide homicides lobotomy lynch lynched lynches lynching maim
    maimed maiming maims manslaughter massacre massacred massacres massacring miscarriage
    miscarriages miscarried miscarries miscarry miscarrying murder murdered murderer murderers
    murdering murderous murders mutilate mutilated mutilates mutilating mutilation mutilations
    napalm napalms noose nooses racism racist racists slaughter slaughtered slaughtering
    slaughters slave slaved slavery slaves slaving stillborn strangle strangled strangles
    strangling strangulation suicidal suicide suicides terrorism terrorist terrorists torture
    tortured tortures torturing`,
  'Rare words of all those kinds, which a turning point’s line could otherwise use': `
    alco alcos alkies alky areola areolas arsy bawd bawds benj boff boffs boink boinks bong bongs
    booger boogers boozer boozers boozy bozo bozos bumf bumfs butch butches chav chavs coit coits
    cretinism cretinisms crud cruddy cruds cuckold cuckolds dexies dexy dingus dinguses dogging
    doggings doobie doobies doper dopers dork dorks doxie doxies doxy druggie druggies druggy
    effed eunuch eunuchs fatso fatsos ganja ganjas garotte garottes garrote garrotes gestapo
    gestapos gibbet gibbets gimp gimps gimpy gipsies gipsy gism gisms gizz gizzes gypsies gypsy
    hashish hashishes heinie heinies hetaera hetaeras hoor hoors hos hoss houri houris humper
    humpers hymen hymens incubus incubuses jaap jaaps kack kacks kef kefs kif kifs kinky labia
    labium lech leches leman lemans letch letches lewdly linga lingam lingams lingas lube lubes
    lude ludes lyncher lynchers meth meths minx minxes moll molls mongo mongol mongols mongos
    mons nazis nipple nipples nooner nooners nork norks nude nudes nudism nudist nudists nudity
    odalisk odalisks oik oiks opiate opiates opioid opioids orgia orgone orgones pee peed pees
    penial perv perve perves pervs pervy piddler piddlers pish pishes pleb plebs pogrom pogroms
    pommie pommies pommy ponce ponced ponces poncy poo poop pooped poos pouf poufs psycho psychos
    pubic pubis pubises puky quean queans queenies queeny randies randy ravisher ravishers reefer
    reefers roue roues sado sados scag scags schizo schizos schmo schmos seducer seducers sexer
    sexers sexists shmo sicko sickos simp simps skag skags slattern slatterns smut snog snogs sot
    sots sozzled spiv spivs spliff spliffs spunk spunks stoner stoners succubus succubuses tik
    tiks toke toker tokers tokes trull trulls tush tushes tushie tushies tushy twit twits wazoo
    wazoos weenie weenies wench wenches wino winos yob yobs yoni yonis`,
};
