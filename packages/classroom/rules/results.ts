import { valueOf, wordsForRound, type WordsReplay } from '@tumbletile/words/rules';

/** What one pupil did in one round. Each word appears once, however often it was scored. */
export interface PupilRound {
  player: number;
  score: number;
  /** Words of the list, whether or not the deck was made from them. */
  made: string[];
  /** The round's words that the pupil did not make. */
  missed: string[];
  others: string[];
}

export interface ClassRound {
  match: number;
  finishedAt: string;
  /** The words that the deck was made from. */
  words: string[];
  /** The value of the whole deck. */
  total: number;
  pupils: PupilRound[];
}

/** `GET /api/rooms/:code/results` */
export interface ClassResults {
  pupils: { player: number; name: string }[];
  rounds: ClassRound[];
}

export interface MissedWord {
  word: string;
  missed: number;
  /** How many times a pupil was dealt it. */
  dealt: number;
}

function roundOf({ match, finishedAt, options, seats, steps, result }: WordsReplay): ClassRound {
  const events = steps.flatMap((step) => step.events);
  const deck = events.find((event) => event.type === 'dealt')?.deck ?? '';
  const scored = events.filter((event) => event.type === 'scored');
  const words = wordsForRound(options, match - 1);
  const listed = new Set(options.list);
  const pupils = seats.flatMap(({ player, bot }, seat) => {
    if (bot) return [];
    const own = [...new Set(scored.filter((event) => event.seat === seat).map(({ word }) => word))];
    return {
      player,
      score: result.scores?.[seat] ?? 0,
      made: own.filter((word) => listed.has(word)),
      missed: words.filter((word) => !own.includes(word)),
      others: own.filter((word) => !listed.has(word)),
    };
  });
  return { match, finishedAt, words, total: valueOf(deck), pupils };
}

/** A pupil is known by `player` from round to round, and goes by their latest name. A bot is no pupil. */
export function classResults(
  replays: readonly WordsReplay[],
  present: ClassResults['pupils'],
): ClassResults {
  const names = new Map(
    replays.flatMap(({ seats }) =>
      seats.filter(({ bot }) => !bot).map(({ player, name }) => [player, name] as const),
    ),
  );
  for (const { player, name } of present) if (names.has(player)) names.set(player, name);
  const { compare } = new Intl.Collator('en', { numeric: true });
  return {
    pupils: Array.from(names, ([player, name]) => ({ player, name })).sort((a, b) =>
      compare(a.name, b.name),
    ),
    rounds: replays.map(roundOf),
  };
}

/** Every word of these rounds, the one missed by the largest share of pupils first. */
export function missedWords(rounds: readonly ClassRound[]): MissedWord[] {
  const counts = new Map<string, MissedWord>();
  for (const { words, pupils } of rounds) {
    for (const word of words) {
      const { missed = 0, dealt = 0 } = counts.get(word) ?? {};
      const missing = pupils.filter((pupil) => pupil.missed.includes(word));
      counts.set(word, { word, missed: missed + missing.length, dealt: dealt + pupils.length });
    }
  }
  return [...counts.values()].sort((a, b) => b.missed * a.dealt - a.missed * b.dealt);
}
