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

/** Any letter may be disguised or held down. One more or fewer is another name: NIGER, POLLACK. */
function spelling(word: string): string {
  const runs = word.match(/(.)\1*/g) ?? [];
  return runs
    .map((run) => {
      const letter = `[${run.charAt(0)}${DISGUISES[run.charAt(0)] ?? ''}]`;
      return `(?:${letter}{${run.length}}|${letter}{3,})`;
    })
    .join('');
}

const WORDS = [...SLURS, ...CRUDE.trim().toUpperCase().split(/\s+/)].filter(
  (word) => !REAL_NAMES.has(word),
);
const WHOLE = new RegExp(`^(?:${WORDS.map(spelling).join('|')})$`);
const STEM = new RegExp(STEMS.map(spelling).join('|'));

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
    if (STEM.test(first)) return true;
    let joined = '';
    for (const [index, piece] of pieces.slice(from).entries()) {
      joined += piece;
      if (joined.length > LONGEST_WORD) break;
      if (!/[A-Z]/.test(joined)) continue;
      if (joined.search(STEM) === 0) return true;
      if (WHOLE.test(joined) && (index !== 1 || joined.length >= SHORTEST_SPLIT_WORD)) return true;
    }
    return false;
  });
}

/** Whether a player's name is a slur or an obscenity, however it is spaced, cased or disguised. */
export function isOffensiveName(name: string): boolean {
  return cuts(name).some(spellsOffence);
}
