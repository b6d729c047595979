import { isRefusal, refuse, type Refusal } from '@tumbletile/protocol';
import type { StoredReplay } from '@tumbletile/store';
import type { WordsReplay } from '../rules/index.ts';

/** A finished word game. */
export type Played = WordsReplay & { deck: string; publicFrom: number | null };

export function playedIn(stored: StoredReplay | Refusal): Played | Refusal {
  if (isRefusal(stored)) return stored;
  const replay = JSON.parse(stored.replay) as WordsReplay;
  const dealt = replay.steps[0]?.events[0];
  if (dealt?.type !== 'dealt')
    return refuse('bad-request', 'That replay is not of word solitaire.');
  return { ...replay, deck: dealt.deck, publicFrom: stored.publicFrom };
}
