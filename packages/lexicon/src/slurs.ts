/** Matched as whole words only: a filter on parts of words would take RACCOON and SPICE too. */
const ROOTS = `
  abo bohunk boong bulldike bulldyke chinaman chinamen chink chinkie coolie coon dago darkey
  darkie darky dyke dykey fag faggot faggoty faggy gippo golliwog golliwogg gollywog gook gyp
  gypped gypping gyppo halfbreed honkey honkie honky hymie jewboy jewed jewing jigaboo kaffir
  kafir kike kraut lesbo lezzie mongoloid mulatto negress negro negroid nigga niggaz nigger
  niggerdom niggered niggerhead niggering niggerish niggery niglet paki picaninny piccaninny
  pickaninny pikey polack poofter raghead redskin retard retarded sambo sheeney shemale shiksa
  spastic spaz spazz spic spick spik squaw tard towelhead trannie tranny wetback wog woggish wop
  yid`;

/** Ordinary words that look like the plural of a slur. */
const INNOCENT = new Set(['SPICES', 'SPIKES']);

function withPlurals(root: string): string[] {
  return [root, `${root}S`, `${root}ES`, root.replace(/Y$/, 'IES')];
}

export const SLURS: ReadonlySet<string> = new Set(
  ROOTS.trim()
    .toUpperCase()
    .split(/\s+/)
    .flatMap(withPlurals)
    .filter((word) => !INNOCENT.has(word)),
);
