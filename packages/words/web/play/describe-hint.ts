import type { Action } from '../../rules/index.ts';
import type { Hint } from '../../solver/index.ts';

const ADVICE: Record<Action, string> = {
  draw: 'Draw a tile',
  start: 'Place it at the start',
  end: 'Place it at the end',
  score: 'Press the score button',
  discard: 'Clear the word',
  'take-back': 'Take a tile back',
  'give-up': 'No everyday word is left to make',
};

/** A hint, as a sentence. */
export function describeHint({ action, word }: Pick<Hint, 'action' | 'word'>): string {
  if (!word || action === 'give-up') return `${ADVICE[action]}.`;
  return `${ADVICE[action]}. The next word is ${word}.`;
}
