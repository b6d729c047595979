import { isFit } from './fitness.ts';
import { SUBJECTS, type Part, type Sense } from './wordnet.ts';

export interface Meaning {
  text: string;
  /** The word that it belongs to, which may be another form of the one that is looked up. */
  word: string;
  part: Part;
  /** How likely it is to be the one that a reader wants. */
  weight: number;
}

const MOST_MEANINGS = 3;
/** A sense is left out if the word has one that is this many times as likely. */
const MOST_TIMES_RARER = 6;
const LONGEST = 160;

/** Cuts a long definition after a clause if it can, and otherwise after a word. */
function shortened(definition: string): string {
  const text = definition.replaceAll('`', '‘').replaceAll("'", '’');
  if (text.length <= LONGEST) return text;
  const start = text.slice(0, LONGEST);
  return /^(.{20,}); [^()]*$/.exec(start)?.[1] ?? start.replace(/\W*\s\S*$/, '…');
}

/** Most senses were never counted in a text, so other signs of a plain meaning count too. */
function weightOf({ synset, uses, rank }: Sense, word: string): number {
  const { words, part, subject, definition } = synset;
  const typical = words[0] === word ? 2 : 1;
  const concrete = subject === SUBJECTS.animals || subject === SUBJECTS.food ? 3 : 1;
  const circular = definition.includes(` ${word}`) ? 0.4 : 1;
  return (uses + 1 + 1 / rank) * typical * concrete * circular * (part === 'noun' ? 1.25 : 1);
}

const byWeight = (one: { weight: number }, other: { weight: number }): number =>
  other.weight - one.weight;

/** A word's likeliest meanings in each part of speech, of those that are fit for children. */
export function meaningsOf(word: string, senses: readonly Sense[]): Meaning[] {
  const weighed = senses.map((sense) => ({ sense, weight: weightOf(sense, word) })).sort(byWeight);
  const meanings: Meaning[] = [];
  for (const [index, { sense, weight }] of weighed.entries()) {
    const { part, definition } = sense.synset;
    const isFull = meanings.filter((meaning) => meaning.part === part).length === MOST_MEANINGS;
    if (!isFull && isFit(sense, word, index === 0))
      meanings.push({ text: shortened(definition), word, part, weight });
  }
  return meanings;
}

/** What is shown for a form. SAW is a tool and the past of SEE, and gets a meaning of each. */
export function textsFor(form: string, meanings: Meaning[]): string[] {
  const sorted = meanings.sort(byWeight);
  const least = (sorted[0]?.weight ?? 0) / MOST_TIMES_RARER;
  const leading = sorted.filter((one) => one === sorted.find(({ word }) => word === one.word));
  const texts = [...leading, ...sorted.filter(({ weight }) => weight >= least)].map(
    ({ text, word }) => (word === form ? text : `${word}: ${text}`),
  );
  return [...new Set(texts)].slice(0, MOST_MEANINGS);
}
