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
  /** Her wrong spellings, each once, the latest last. */
  attempts: string[];
}

/** By word, the one met longest ago first. */
export type WordRecord = Map<string, WordProgress>;

const ATTEMPTS_KEPT = 20;

/** The latest mark decides whether a word is known. `rounds` has the oldest first. */
export function recordOf(rounds: readonly { marks: readonly Mark[] }[]): WordRecord {
  const record: WordRecord = new Map();
  for (const { marks } of rounds) {
    for (const { word, known, wrong } of marks) {
      const before = record.get(word)?.attempts ?? [];
      const attempts = wrong ? [...new Set([...before, ...wrong])].slice(-ATTEMPTS_KEPT) : before;
      record.delete(word);
      record.set(word, { state: known ? 'known' : 'missed', attempts });
    }
  }
  return record;
}

export function wordsThatAre(state: WordState, record: Iterable<[string, WordProgress]>): string[] {
  return [...record].filter(([, progress]) => progress.state === state).map(([word]) => word);
}

/** An assignment is done when she has all its words, and any that returned from past weeks. */
export function isDone(list: readonly string[], record: WordRecord): boolean {
  return list.every((word) => record.has(word)) && wordsThatAre('missed', record).length === 0;
}
