import type { Mark } from './record.ts';

/** After this many wrong spellings the round goes on, and the word comes round again later. */
export const TRIES = 3;

export interface SpellingState {
  /** The present word first. */
  pending: string[];
  marks: Mark[];
}

/** A word is known only if it is right at the first try: after that, she has been shown it. */
export function answerWord({ pending, marks }: SpellingState, spelling: string): SpellingState {
  const [word, ...later] = pending;
  if (word === undefined) return { pending, marks };
  const right = spelling === word;
  const before = marks.find((mark) => mark.word === word)?.wrong ?? [];
  const wrong = right ? before : [...before, spelling];
  const mark: Mark = wrong.length > 0 ? { word, known: false, wrong } : { word, known: true };
  return {
    pending: right || wrong.length >= TRIES ? later : pending,
    marks: [...marks.filter((other) => other.word !== word), mark],
  };
}
