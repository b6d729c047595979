import { valueOf, type OpenBoard } from '../../rules/index.ts';

/** What the score button says that it will do, and why. */
export interface ScoreLabel {
  kind: 'scores' | 'checking' | 'waits' | 'discards';
  label: string;
  reason: string;
}

export function scoreLabelOf(
  { word, verdict }: Pick<OpenBoard, 'word' | 'verdict'>,
  judged: boolean,
): ScoreLabel {
  if (!judged) return { kind: 'checking', label: 'Checking…', reason: 'Looking it up' };
  switch (verdict) {
    case 'too-short':
      return { kind: 'waits', label: 'Keep going', reason: 'Three tiles or more' };
    case 'stays':
      return { kind: 'waits', label: 'Keep going', reason: 'Not a word yet' };
    case 'discards':
      return { kind: 'discards', label: 'Discard', reason: 'No word has this in it' };
    case 'scores':
      return { kind: 'scores', label: `Score ${valueOf(word)}`, reason: 'It is a word!' };
  }
}
