import type { Action, OpenBoard } from '../../rules/index.ts';
import type { Hint } from '../../solver/index.ts';
import { scoreLabelOf } from '../board/score-label.ts';

/** A hint for this board, as a sentence. It calls each button what the button calls itself. */
export function describeHint(
  { action, word }: Pick<Hint, 'action' | 'word'>,
  board: Pick<OpenBoard, 'word' | 'verdict'>,
): string {
  const advice: Record<Action, string> = {
    draw: 'Draw a tile',
    start: 'Place it at the start',
    end: 'Place it at the end',
    score: `Press “${scoreLabelOf(board, true).label}”`,
    discard: 'Press “Clear”',
    'take-back': 'Press “Take back”',
    'give-up': 'No everyday word is left to make',
  };
  return word ? `${advice[action]}. The next word is ${word}.` : `${advice[action]}.`;
}
