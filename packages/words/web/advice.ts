/** All that the word game's screens ask of whoever holds the dictionary. */
import { request, requestAnonymously } from '@tumbletile/ui/guest/api.ts';
import type { Verdict, WordsReplay } from '../rules/index.ts';
import type { Hint, Meanings, Review } from '../solver/index.ts';
import type { WordsSession } from './session.ts';

export function askForHint({ code }: WordsSession): Promise<Hint> {
  return request('POST', `/api/rooms/${code}/hint`);
}

export function askForReview({ id }: Pick<WordsReplay, 'id'>, seat: number): Promise<Review> {
  return request('GET', `/api/replays/${id}/review?seat=${seat}`);
}

export async function askForVerdict(
  { id }: Pick<WordsReplay, 'id'>,
  word: string,
): Promise<Verdict> {
  const path = `/api/replays/${id}/verdict?word=${encodeURIComponent(word)}`;
  return (await request<{ verdict: Verdict }>('GET', path)).verdict;
}

export function askForMeanings(word: string): Promise<Meanings> {
  return requestAnonymously('GET', `/api/words/${word}`);
}
