import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Store } from '@tumbletile/store';
import type { WordsReplay } from '@tumbletile/words/rules';
import { dailyQueries, type DailyTry } from './daily-queries.ts';

/** The words that were scored in a solitaire, the first first. */
export function wordsMadeIn({ steps }: WordsReplay): string[] {
  return steps.flatMap(({ events }) =>
    events.flatMap((event) => (event.type === 'scored' ? event.word : [])),
  );
}

async function wordsFromReplay(store: Store, { room, date }: DailyTry): Promise<string[]> {
  const [first] = await store.replays.ids(room);
  const stored = first === undefined ? null : await store.replays.get(first);
  const replay = stored && (JSON.parse(stored.replay) as WordsReplay);
  // The first match's replay may have expired, and left only those of practice.
  return replay?.match === 1 && replay.deal.date === date ? wordsMadeIn(replay) : [];
}

/** Earlier releases kept only a try's score. Its words are read from its replay once, and stored. */
export async function withWords(store: Store, tries: readonly DailyTry[]): Promise<DailyTry[]> {
  const whole: DailyTry[] = [];
  for (const attempt of tries) {
    if (attempt.score === null || attempt.words) {
      whole.push(attempt);
      continue;
    }
    const words = await wordsFromReplay(store, attempt);
    await dailyQueries(store).fillInWords(attempt, words);
    whole.push({ ...attempt, words });
    await nextTurn();
  }
  return whole;
}
