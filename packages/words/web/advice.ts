/** All that the word game's screens ask of whoever holds the dictionary. */
import { request } from '@tumbletile/ui/guest/api.ts';
import type { WordsReplay } from '../rules/index.ts';
import type { Hint, Review } from '../solver/index.ts';
import type { WordsSession } from './session.ts';

export function askForHint({ code }: WordsSession): Promise<Hint> {
  return request('POST', `/api/rooms/${code}/hint`);
}

export function askForReview({ id }: Pick<WordsReplay, 'id'>, seat: number): Promise<Review> {
  return request('GET', `/api/replays/${id}/review?seat=${seat}`);
}
