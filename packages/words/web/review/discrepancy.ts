import { jsonEqual, type Replay } from '@tumbletile/engine';
import { t } from '../../messages/index.ts';
import type { SeenEvent, WordsEvent, WordsReplay } from '../../rules/index.ts';

const TYPES = ['joined', 'drew', 'placed', 'took-back', 'scored', 'kept', 'discarded', 'over'];

/** A device is shown only some events, and of a rival's scoring only the points. */
function matches(seen: SeenEvent, recorded: WordsEvent): boolean {
  if (seen.type !== 'scored' || recorded.type !== 'scored') return jsonEqual(seen, recorded);
  const { seat, points, word = recorded.word } = seen;
  return jsonEqual({ type: 'scored', seat, points, word }, recorded);
}

/** Checks that all this device was shown is in the replay, in that order. */
export function findWordsDiscrepancy(replay: Replay, shown: readonly unknown[]): string | null {
  const words = replay as WordsReplay;
  const seen = (shown as SeenEvent[]).filter(({ type }) => TYPES.includes(type));
  // Compares every event of a seat whose tiles this device saw, and the public events of the others.
  const open = new Set(seen.filter(({ type }) => type === 'drew').map(({ seat }) => seat));
  const recorded = words.steps
    .flatMap((step) => step.events)
    .filter(
      (event) =>
        'seat' in event &&
        (open.has(event.seat) || ['joined', 'scored', 'over'].includes(event.type)),
    );
  const odd = seen.find((event, index) => !recorded[index] || !matches(event, recorded[index]));
  return odd ? t('words.replay.discrepancy', { event: JSON.stringify(odd) }) : null;
}
