import { t } from '../../messages/index.ts';
import { valueOf, type OpenBoard, type WordLanguage } from '../../rules/index.ts';

/** What the score button says that it will do, and why. */
export interface ScoreLabel {
  kind: 'scores' | 'checking' | 'waits' | 'discards';
  label: string;
  reason: string;
}

export function scoreLabelOf(
  { word, verdict }: Pick<OpenBoard, 'word' | 'verdict'>,
  judged: boolean,
  language?: WordLanguage,
): ScoreLabel {
  if (!judged)
    return {
      kind: 'checking',
      label: t('words.board.checking'),
      reason: t('words.board.looking-up'),
    };
  switch (verdict) {
    case 'too-short':
      return {
        kind: 'waits',
        label: t('words.board.keep-going'),
        reason: t('words.board.too-short'),
      };
    case 'stays':
      return {
        kind: 'waits',
        label: t('words.board.keep-going'),
        reason: t('words.board.not-yet'),
      };
    case 'discards':
      return {
        kind: 'discards',
        label: t('words.board.discard'),
        reason: t('words.board.in-no-word'),
      };
    case 'scores':
      return {
        kind: 'scores',
        label: t('words.board.score', { points: valueOf(word, language) }),
        reason: t('words.board.is-a-word'),
      };
  }
}
