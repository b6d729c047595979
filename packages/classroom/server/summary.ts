import { valueOf, wordsForRound, type WordsReplay } from '@tumbletile/words/rules';
import type { ClassRound, PupilRound } from '../rules/index.ts';

/** All that the results need of one round's replay. It is stored in this form. */
export interface RoundSummary extends ClassRound {
  pupils: (PupilRound & { name: string })[];
}

/** A bot is no pupil. */
export function summarize(replay: WordsReplay): RoundSummary {
  const { match, finishedAt, options, seats, steps, result } = replay;
  const scored = seats.map(() => new Set<string>());
  let deck = '';
  for (const { events } of steps) {
    for (const event of events) {
      if (event.type === 'dealt') deck = event.deck;
      if (event.type === 'scored') scored[event.seat]?.add(event.word);
    }
  }
  const words = wordsForRound(options, match - 1);
  const listed = new Set(options.list);
  const pupils = seats.flatMap(({ player, name, bot }, seat) => {
    if (bot) return [];
    const own = [...(scored[seat] ?? [])];
    return {
      player,
      name,
      score: result.scores?.[seat] ?? 0,
      made: own.filter((word) => listed.has(word)),
      missed: words.filter((word) => !own.includes(word)),
      others: own.filter((word) => !listed.has(word)),
    };
  });
  return { match, finishedAt, words, total: valueOf(deck, options.language), pupils };
}
