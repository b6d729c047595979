/** Matched as whole words only: a filter on parts of words would take RACCOON and SPICE too. */
const ROOTS = `
  abo bohunk boong bulldike bulldyke chinaman chinamen chink chinkie coolie coon dago darkey darkie
  darky dyke dykey fag faggot faggoty faggy gippo golliwog golliwogg gollywog gook gyppo honkey honkie honky
  hymie jewboy jigaboo kaffir kafir kike kraut lesbo lezzie mongoloid mulatto negress negro nigga nigger
  niggered niggering niggerish niggery paki picaninny piccaninny pickaninny pikey polack poofter raghead redskin
  retard sambo sheeney shemale spastic spaz spazz spic spick spik squaw towelhead trannie tranny wetback
  wog wop yid`;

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
