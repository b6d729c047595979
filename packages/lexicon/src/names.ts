import { SLURS } from './slurs.ts';

const CRUDE = `
  arse arsehole ass asshole bastard bitch bitches bollocks boobs bullshit cock cunt cunts dickhead dildo
  hitler kkk nazi nazis penis piss porn pussy rapist shit shithead shitty slut tits twat vagina wank whore`;

/** Slurs, and their likenesses, that are also people's real names. */
const REAL_NAMES = new Set(['ABO', 'HYMIE', 'NEGRO', 'SAMBO', 'KRAUT', 'DAGO', 'PAKIS', 'FAGES']);
const SURNAMES = /\b(VAN|DE) (DYKE|COCK)\b/g;

/** No ordinary name holds one of these, so they are refused inside a longer word too. */
const STEMS = [
  'NIGGER',
  'NIGGA',
  'FAGGOT',
  'FUCK',
  'WANKER',
  'ASSHOLE',
  'BITCH',
  'RETARD',
  'WETBACK',
];

/** What is typed for a letter: digits, signs, and the Cyrillic and Greek capitals of its shape. */
const DISGUISES: Record<string, string> = {
  A: '4@АΑ',
  B: '8ВΒ',
  C: 'С',
  E: '3€ЕΕ',
  G: '69',
  H: 'НΗ',
  I: '1!|LІΙ',
  K: 'КΚ',
  L: '1|',
  M: 'МΜ',
  N: 'Ν',
  O: '0ОΟ',
  P: 'РΡ',
  S: '5$Ѕ',
  T: '7+ТΤ',
  U: 'V*',
  Y: 'УΥ',
  Z: '2Ζ',
};

const HELD_DOWN = 3;

function standsFor(typed: string | undefined, letter: string): boolean {
  return typed !== undefined && (typed === letter || (DISGUISES[letter]?.includes(typed) ?? false));
}

/**
 * Whether the text spells the word, or with `whole` off, begins to. Any letter may be disguised or
 * held down, but one more or fewer is another name: NIGER, POLLACK.
 */
function spells(text: string, word: string, whole: boolean): boolean {
  if (!word) return !whole || !text;
  const letter = word.charAt(0);
  let run = 1;
  while (word[run] === letter) run++;
  for (let typed = 1; standsFor(text[typed - 1], letter); typed++) {
    const fits = typed === run || typed >= HELD_DOWN;
    if (fits && spells(text.slice(typed), word.slice(run), whole)) return true;
  }
  return false;
}

const beginsWithStem = (text: string): boolean => STEMS.some((stem) => spells(text, stem, false));

const WORDS = [...SLURS, ...CRUDE.trim().toUpperCase().split(/\s+/)].filter(
  (word) => !REAL_NAMES.has(word),
);

/** "Shi T." and "Pak I." are pupils with an initial, so two pieces must make a word this long. */
const SHORTEST_SPLIT_WORD = 5;
const LONGEST_WORD = 40;

/** The ways to cut a name into words: digits and signs may be letters in disguise, or padding. */
function cuts(name: string): string[][] {
  const plain = name.normalize('NFKD').replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '');
  return [plain, plain.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')].flatMap((text) => {
    const capitals = text.toUpperCase().replace(SURNAMES, '');
    const pieces = (pattern: RegExp): string[] => capitals.match(pattern) ?? [];
    return [pieces(/\p{L}+/gu), pieces(/[\p{L}\d]+/gu), pieces(/[\p{L}\d@$!|€+*]+/gu)];
  });
}

function spellsOffence(pieces: readonly string[]): boolean {
  return pieces.some((first, from) => {
    if ([...first].some((_, index) => beginsWithStem(first.slice(index)))) return true;
    const candidates = WORDS.filter((word) => standsFor(first[0], word.charAt(0)));
    let joined = '';
    for (const [index, piece] of pieces.slice(from).entries()) {
      joined += piece;
      if (joined.length > LONGEST_WORD) break;
      if (!/[A-Z]/.test(joined)) continue;
      if (beginsWithStem(joined)) return true;
      if (index === 1 && joined.length < SHORTEST_SPLIT_WORD) continue;
      if (candidates.some((word) => spells(joined, word, true))) return true;
    }
    return false;
  });
}

/** Whether a player's name is a slur or an obscenity, however it is spaced, cased or disguised. */
export function isOffensiveName(name: string): boolean {
  const distinct = new Map(cuts(name).map((pieces) => [pieces.join(' '), pieces]));
  return [...distinct.values()].some(spellsOffence);
}
