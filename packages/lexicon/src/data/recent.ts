/** Everyday words of recent years that our sources lack, as did the first edition. Model-labelled. */
export const RECENT_WORDS = `
  activewear adulting airfryer airfryers athleisure autocomplete autocompleted autocompletes
  autocompleting autocorrect autocorrected autocorrecting autocorrects autofill autofilled
  autofilling autofills autoplay autoplayed autoplaying autoplays babyccino babyccinos bao baos
  bestie besties bibimbap bingeable bingewatch bingewatched bingewatches bingewatching biodiverse
  blockchain blockchains bluetooth bodycam bodycams boxset boxsets bromance bromances cakepop
  cakepops callout callouts captcha captchas chillax chillaxed chillaxes chillaxing cisgender
  clickbait cosplayed cosplayer cosplayers cosplaying covid coworking cringey cringy cronut
  cronuts crowdfunder crowdfunders cryptocurrencies cryptocurrency cyberattack cyberattacks
  cyberbullied cyberbullying dashcam dashcams deepfake deepfakes doomscroll doomscrolled
  doomscrolling doomscrolls downvote downvoted downvotes downvoting dropdown dropdowns ebike
  ebikes ereader ereaders escooter escooters esport esports fangirl fangirls fatberg fatbergs
  foodbank foodbanks frenemies frenemy froyo froyos gamepad gamepads gamertag gamertags gifs glamp
  glamped glamper glampers glamps gochujang guac hackathon hackathons hangry hitbox hitboxes
  hoverboard hoverboards humblebrag humblebrags infographic infographics jeggings jpeg jpegs
  jumpscare jumpscares katsu katsus kawaii kitesurf kitesurfed kitesurfs kombucha kombuchas
  lightsaber lightsabers lightsabre lightsabres liveblog liveblogs livestream livestreamed
  livestreamer livestreamers livestreaming livestreams lol lootbox lootboxes makerspace
  makerspaces matcha microplastic microplastics minifig minifigs minigame minigames mixtape
  mixtapes mochi mochis nerf nerfed nerfing nerfs neurodivergent neurodiverse neurodiversity
  nonogram nonograms onboarding onesie onesies paddleboarder paddleboarders paddleboarding padel
  paleo parkrun parkruns passcode passcodes paywalled pescatarian pescatarians phablet phablets
  photobomb photobombed photobombing photobombs pickleball pilates platformer platformers plushie
  plushies powerbank powerbanks quadcopter quadcopters reblog reblogged reblogging reblogs reshare
  reshared reshares resharing respawn respawned respawning respawns rewatch rewatched rewatches
  rewatching rewild rewilded rewilds rideshare rideshares ridesharing ringlight ringlights rizz
  satnav satnavs scootering screencast screencasts screenshare screenshares screenshotted
  screentime selfcare shakshuka shoutout shoutouts sidequest sidequests slushie smartboard
  smartboards smartcard smartcards speedrun speedrunner speedrunners speedrunning speedruns
  streamable sudoku sudokus supermoon supermoons superstorm superstorms swipeable timelapse
  timelapses traybake traybakes unboxings unfollow unfollowed unfollowing unfollows unmute unmuted
  unmutes unmuting upcycle upcycled upcycles upcycling upvote upvoted upvotes upvoting vax vaxxed
  videocall videocalls vlogged voicenote voicenotes webchat webchats webcomic webcomics webtoon
  webtoons wifi woah yeet yeeted yeeting yeets youtuber youtubers zen zipline ziplined ziplines
  ziplining zumba`;
