import type { TimedOut } from '@tumbletile/protocol';
import { t } from '../messages/index.ts';
import type { PigEvent } from './rules.ts';

/** One sentence for an event, for the browser and the terminal alike. */
export function describe(event: PigEvent | TimedOut, seats: readonly { name: string }[]): string {
  const name = seats[event.seat]?.name ?? '';
  if (event.type === 'timed-out') return t('pig.timed-out', { name });
  if (event.type === 'held') return t('pig.held', { name, points: event.points });
  return event.die === 1 ? t('pig.lost', { name }) : t('pig.rolled', { name, die: event.die });
}
