import type { Task } from './api.ts';
import { isDone, wordsThatAre, type WordRecord } from './record.ts';

const ROUND_WORDS = { fewest: 3, most: 5 };
const ROUND_TILES = 30;
/** No more go ahead of a new word, so that hard words do not keep a pupil from the rest. */
const MISSED_FIRST = 2;
const PAST_WORDS = { inRound: 2, inAssignment: 3 };

/**
 * The words of a pupil's next round, or none if she is done. `record` is of this assignment's
 * rounds alone, from `inOrderMet`. `past` has the words of earlier weeks that may return, the neediest first.
 */
export function nextWords(
  { list, mode }: Pick<Task, 'list' | 'mode'>,
  record: WordRecord,
  past: readonly string[],
): string[] {
  if (isDone(list, record)) return [];
  const listed = new Set(list);
  const missed = wordsThatAre('missed', record);
  const unseen = list.filter((word) => !record.has(word));
  const returned = [...record.keys()].filter((word) => !listed.has(word)).length;
  const returning = past
    .filter((word) => !listed.has(word) && !record.has(word))
    .slice(0, Math.min(PAST_WORDS.inRound, Math.max(0, PAST_WORDS.inAssignment - returned)));
  const queue = [
    ...missed.slice(0, MISSED_FIRST),
    ...unseen.slice(0, 1),
    ...returning,
    ...unseen.slice(1),
    ...missed.slice(MISSED_FIRST),
  ];

  const words = queue.slice(0, ROUND_WORDS.most);
  const tooLong = (): boolean => mode === 'tiles' && words.join('').length > ROUND_TILES;
  while (tooLong() && words.length > ROUND_WORDS.fewest) words.pop();
  return words;
}

/** Of `words`, those that she still misses, and then those that she has not met for longest. */
export function neediestFirst(words: ReadonlySet<string>, record: WordRecord): string[] {
  return [...wordsThatAre('missed', record), ...wordsThatAre('known', record)].filter((word) =>
    words.has(word),
  );
}
