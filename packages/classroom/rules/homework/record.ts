/** How a pupil did at one word in one round. A word that she never reached has no mark. */
export interface Mark {
  word: string;
  known: boolean;
  wrong?: string[];
}

export const WORD_STATES = ['known', 'missed', 'unseen'] as const;
export type WordState = (typeof WORD_STATES)[number];

export interface WordProgress {
  state: WordState;
  /** Her wrong spellings, each once, in the order that she first made them. */
  attempts: string[];
}

export type WordRecord = Map<string, WordProgress>;
type Rounds = readonly { marks: readonly Mark[] }[];

const ATTEMPTS_KEPT = 20;
const NO_ATTEMPTS: string[] = [];

/** The latest mark decides whether a word is known. `rounds` has the oldest first. */
export function recordOf(rounds: Rounds): WordRecord {
  const record: WordRecord = new Map();
  for (const { marks } of rounds) {
    for (const { word, known, wrong = NO_ATTEMPTS } of marks) {
      let attempts = record.get(word)?.attempts ?? NO_ATTEMPTS;
      for (const spelling of wrong)
        if (!attempts.includes(spelling)) attempts = [...attempts, spelling].slice(-ATTEMPTS_KEPT);
      record.set(word, { state: known ? 'known' : 'missed', attempts });
    }
  }
  return record;
}

/** The same record, with the word that she met longest ago first. */
export function inOrderMet(rounds: Rounds): WordRecord {
  const met = rounds.flatMap(({ marks }) => marks.map(({ word }) => word));
  const latest = new Map(met.map((word, index) => [word, index]));
  const indexOf = ([word]: [string, WordProgress]): number => latest.get(word) ?? 0;
  return new Map([...recordOf(rounds)].sort((a, b) => indexOf(a) - indexOf(b)));
}

export function wordsThatAre(state: WordState, record: Iterable<[string, WordProgress]>): string[] {
  return [...record].filter(([, progress]) => progress.state === state).map(([word]) => word);
}

/** An assignment is done when she has all its words, and any that returned from past weeks. */
export function isDone(list: readonly string[], record: WordRecord): boolean {
  for (const { state } of record.values()) if (state === 'missed') return false;
  return list.every((word) => record.has(word));
}
