import { t } from '../../messages/index.ts';
import type { Action, OpenBoard, WordLanguage } from '../../rules/index.ts';
import type { Hint } from '../../solver/index.ts';
import { scoreLabelOf } from '../board/score-label.ts';

/** A hint for this board, as a sentence. It calls each button what the button calls itself. */
export function describeHint(
  { action, word }: Pick<Hint, 'action' | 'word'>,
  board: Pick<OpenBoard, 'word' | 'verdict'>,
  language?: WordLanguage,
): string {
  const advice: Record<Action, string> = {
    draw: t('words.hint.draw'),
    start: t('words.hint.start'),
    end: t('words.hint.end'),
    score: t('words.hint.press', { button: scoreLabelOf(board, true, language).label }),
    discard: t('words.hint.press', { button: t('words.board.clear') }),
    'take-back': t('words.hint.press', { button: t('words.board.take-back') }),
    'give-up': t('words.hint.give-up'),
  };
  return word ? `${advice[action]} ${t('words.hint.next-word', { word })}` : advice[action];
}
