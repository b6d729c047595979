import { recall, remember } from '@tumbletile/ui/device/storage.ts';
import { t } from '../../messages/index.ts';
import type { Action } from '../../rules/index.ts';
import type { Prediction } from './prediction.ts';

export interface Tip {
  step: number;
  text: string;
  cue: Action | null;
}

export const TIP_COUNT = 3;

const PLAYED_KEY = 'words:taught';

/** Whether this device has scored a word, and so needs no tips. */
export function hasPlayed(): boolean {
  return recall(PLAYED_KEY, false);
}

export function rememberPlayed(): void {
  remember(PLAYED_KEY, true);
}

/** The prompt that a first game needs now, by what its player has done. `null` once all is learnt. */
export function tipFor(
  { board, judged }: Prediction,
  events: readonly { type: string }[],
): Tip | null {
  const did = (wanted: string): boolean => events.some(({ type }) => type === wanted);
  if (board.made.length > 0 || board.over) return null;
  if (!did('drew')) return { step: 1, text: t('words.tip.draw'), cue: 'draw' };
  if (!did('placed')) {
    return { step: 2, text: t('words.tip.place'), cue: 'end' };
  }
  const cue = judged && board.verdict === 'scores' ? 'score' : null;
  return { step: 3, text: t('words.tip.score'), cue };
}
