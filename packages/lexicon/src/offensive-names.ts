import {
  JOINED_AFTER,
  JOINED_BEFORE,
  REAL_NAMES,
  RUDE_NAMES,
  RUDE_WHEN_JOINED,
  STEMS,
} from './data/names.ts';
import { SLURS, wordsIn } from './exclusions.ts';

const SURNAMES = /\b((VAN|DE) (DYKE|COCK)|DICK KING)\b/g;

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
 * Whether the text begins with the word, and what follows passes the test. Any letter may be
 * disguised or held down, but one more or fewer is another name: NIGER, POLLACK.
 */
function spells(text: string, word: string, follows: (rest: string) => boolean): boolean {
  if (!word) return follows(text);
  const letter = word.charAt(0);
  let run = 1;
  while (word[run] === letter) run++;
  for (let typed = 1; standsFor(text[typed - 1], letter); typed++) {
    const fits = typed === run || typed >= HELD_DOWN;
    if (fits && spells(text.slice(typed), word.slice(run), follows)) return true;
  }
  return false;
}

/** Makes the test of `spells` for any of these words. */
function beginningOf(
  words: string[],
): (text: string, follows: (rest: string) => boolean) => boolean {
  const initials = [...new Set(words.map((word) => word.charAt(0)))];
  const groups = initials.map((initial) => ({
    initial,
    group: words.filter((word) => word.startsWith(initial)),
  }));
  return (text, follows) =>
    groups.some(
      ({ initial, group }) =>
        standsFor(text[0], initial) && group.some((word) => spells(text, word, follows)),
    );
}

const realNames = wordsIn(REAL_NAMES);
const rudeWords = [...SLURS, ...wordsIn(RUDE_NAMES)].filter((word) => !realNames.includes(word));
const beginsWithStem = beginningOf(wordsIn(STEMS));
const beginsRudely = beginningOf(rudeWords);
const beginsWithJoinable = beginningOf([...rudeWords, ...wordsIn(RUDE_WHEN_JOINED)]);
const beginsWithPrefix = beginningOf(wordsIn(JOINED_BEFORE));
const beginsWithSuffix = beginningOf(wordsIn(JOINED_AFTER));

const anything = (): boolean => true;
const nothing = (rest: string): boolean => !rest;
const isSuffix = (text: string): boolean => beginsWithSuffix(text, (rest) => /^[SZ]?$/.test(rest));

/** The whole text must be accounted for, so that GLASSMAN and SCUNTHORPE pass. */
function isRude(text: string): boolean {
  return (
    beginsRudely(text, nothing) ||
    beginsWithJoinable(text, isSuffix) ||
    beginsWithPrefix(text, (rest) => beginsWithJoinable(rest, (end) => !end || isSuffix(end)))
  );
}

/** "Shi T." and "Pak I." are pupils with an initial, so two pieces must make a word this long. */
const SHORTEST_SPLIT_WORD = 5;
const LONGEST_WORD = 40;
const PADDING = /^XX+|XX+$/g;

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
    if ([...first].some((_, index) => beginsWithStem(first.slice(index), anything))) return true;
    let joined = '';
    for (const [index, piece] of pieces.slice(from).entries()) {
      joined += piece;
      if (joined.length > LONGEST_WORD) break;
      if (!/[A-Z]/.test(joined)) continue;
      if (beginsWithStem(joined, anything)) return true;
      if (index === 1 && joined.length < SHORTEST_SPLIT_WORD) continue;
      if (isRude(joined.replace(PADDING, ''))) return true;
    }
    return false;
  });
}

/** Whether a player's name is a slur or an obscenity, however it is spaced, cased or disguised. */
export function isOffensiveName(name: string): boolean {
  const distinct = new Map(cuts(name).map((pieces) => [pieces.join(' '), pieces]));
  return [...distinct.values()].some(spellsOffence);
}
