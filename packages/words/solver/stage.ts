import type { Action } from '../rules/moves.ts';
import type { Solution } from './solution.ts';

/** Actions, one character each: a search keeps hundreds of thousands of these. */
export type Path = string;

const ACTIONS: Record<string, Action> = {
  d: 'draw',
  '<': 'start',
  '>': 'end',
  s: 'score',
  x: 'discard',
  t: 'take-back',
};

/** A moment between two words, and the way there. */
export interface Stage {
  drawn: number;
  /** The newest tile last. Tiles that the line will never come back for are left out. */
  hand: string;
  /** The letters that lie in the word. Only where the search begins can there be any. */
  word: string;
  /** The worth of the tiles that can no longer score. */
  lost: number;
  score: number;
  before: Stage | null;
  /** What leads here from the stage before, and the word that it scores, if any. */
  path: Path;
  made: string;
}

export function lineTo(last: Stage | null): Omit<Solution, 'optimal'> {
  const stages: Stage[] = [];
  for (let stage = last; stage; stage = stage.before) stages.unshift(stage);
  return {
    score: last?.score ?? 0,
    words: stages.map(({ made }) => made).filter(Boolean),
    actions: stages.flatMap(({ path }) => [...path].flatMap((code) => ACTIONS[code] ?? [])),
  };
}
