/** Words that score, and that SCOWL grades as usual, but are not. By reason; model-labelled. */
export const OBSCURE_WORDS = {
  'A plural or other form that nobody uses': `
    absolutest anythings ares barrings beeves behalves breakpoints bushellings buts catchings
    costings crofts deaves dialings diallings diplomata dos drys duellings enamellings esophagi
    everlastings feds fezzes forbiddings frostbit geed gees graffito gruellings hes hims hows ifs
    ins knowings landslid larynges lefter leftest lightnings loathings mads maria mas mes mews
    modelings modellings noes nothings oesophagi offs ohs optima panellings pas pencillings pended
    pends peps pis ravellings revellings shes sics somethings strikings tensors thous tings
    touchings towellings travelings travellings tunnelings tunnellings weer weest whats whens
    wheres whys wingers wive yens yeses yous zincked zincking`,
  'A comparative that nobody uses': `
    abrupter abruptest absurder absurdest acrider acridest adverser adversest ancienter ancientest
    apter aptest auguster augustest austerer austerest awfuller awfullest awkwarder awkwardest
    babier babiest badder baddest bandier bandiest barrener barrenest brusquer brusquest
    carefuller carefullest cheerfuller cheerfullest chicer chicest chiefer chiefest cleanlier
    cleanliest compacter compactest completer completest conciser concisest correcter correctest
    corrupter corruptest crookeder crookedest cunninger cunningest dapperer dapperest demurer
    demurest devouter devoutest directer directest direr direst discreeter discreetest distincter
    distinctest diviner divinest dourer dourest eagerer eagerest earthlier earthliest evener
    evenest eviler evilest eviller evillest exacter exactest extremer extremest featherier
    featheriest finickier finickiest flowerier floweriest foolhardier foolhardiest forwarder
    forwardest frequenter frequentest funner funnest goldener goldenest gruesomer gruesomest haler
    halest heavenlier heavenliest honester honestest humaner humanest impurer impurest inaner
    inanest insaner insanest intenser intensest jaggeder jaggedest jitterier jitteriest joyfuller
    joyfullest lavisher lavishest liker likest lither lithest loyaler loyalest minuter minutest
    motlier motliest muter mutest naiver naivest obscener obscenest obtuser obtusest oftener
    oftenest opaquer opaquest painfuller painfullest patienter patientest perfecter perfectest
    perter pertest preciser precisest privater privatest privier priviest profounder profoundest
    properer properest purpler purplest queenlier queenliest raggeder raggedest rapider rapidest
    realer realest recenter recentest restfuller restfullest rifer rifest righter rightest
    robuster robustest rottener rottenest rubier rubiest ruggeder ruggedest rummer rummest sager
    sagest sallower sallowest salter saltest savager savagest savorier savoriest savourier
    savouriest sedater sedatest serener serenest silenter silentest slenderer slenderest
    slipperier slipperiest slovenlier slovenliest snider snidest soberer soberest solemner
    solemnest solider solidest spitefuller spitefullest splendider splendidest sprucer sprucest
    squalider squalidest staider staidest stancher stanchest stolider stolidest stubborner
    stubbornest sublimer sublimest succincter succinctest sullener sullenest superber superbest
    suppler supplest tarrier tarriest timider timidest tireder tiredest tranquiler tranquilest
    triter tritest uncleaner uncleanest uncommoner uncommonest ungodlier ungodliest uniquer
    uniquest unkindlier unkindliest unsafer unsafest unseemlier unseemliest unsounder unsoundest
    untruer untruest unwiser unwisest urbaner urbanest verier veriest vivider vividest vulgarer
    vulgarest wanner wannest wickeder wickedest winsomer winsomest woodener woodenest wretcheder
    wretchedest wronger wrongest`,
  'Too rare, old or technical for most players': `
    anon assaulter bani bargainer baulk baulked baulking baulks bedder blamer buss bussed busses
    bussing calculi chi comestible comestibles conferrer cur demount distorter eave edger
    eigenvalue endways environs ergo fen fiche flooder fogies fogy geld gelded gelds genera groyne
    groynes gybe gybed gybes gybing hackney hackneying hackneys indirection infelicities
    infelicity infix jell jelled jelling jells ken lade laded lades lading lambda lath lathed
    lather lathers lathes lathing laths lye mapper maxima microcode mien miens monotonically octal
    orthogonality palomino palominos papyri parsec parsecs pedlar pedlars phototypesetter physic
    pinion pinioned pinioning pinions qua raster relocatable saki sanserif sheller sierra simplex
    sizer slitter slummer snuffer spacial squinter stater subprogram suggester swaggerer swisher
    termini thesauri tripos wedder wiz wont wounder wright zeta`,
};
