import type { Game } from '@tumbletile/engine';
import { rulesWithDictionary } from './judges.ts';
import { listDeck } from './list/deal.ts';
import type { WordsMove } from './moves.ts';
import { DECK_SIZES, RELAXED, type WordsOptions } from './options.ts';
import type { WordsEvent, WordsState } from './race.ts';
import { moveSchema, optionsSchema } from './schemas.ts';
import type { Dictionary } from './verdict.ts';
import { eventFor, optionsFor, viewOf, type WordsView } from './view.ts';

export type WordsGame = Game<WordsOptions, WordsState, WordsMove, WordsEvent, WordsView>;

const RACE_SEATS = 4;
const CLASS_SEATS = 40;

export function createWordsGame(
  dictionary: Dictionary & { hash: string },
  botMove: WordsGame['bot']['move'],
  builtIn: Dictionary & { hash: string } = dictionary,
): WordsGame {
  return {
    ...rulesWithDictionary(dictionary, builtIn),
    title: 'Word solitaire',
    dictionary: (options) => (options.builtIn ? builtIn : dictionary).hash,
    options: optionsSchema,
    move: moveSchema,
    quickOptions: { ...RELAXED, tiles: DECK_SIZES.usual, matchSeconds: 300 },
    format: ({ classroom = false, matchSeconds }) => ({
      minSeats: 1,
      maxSeats: classroom ? CLASS_SEATS : RACE_SEATS,
      sharedDevice: false,
      supervised: classroom,
      turnSeconds: null,
      matchSeconds: matchSeconds ?? null,
    }),
    view: viewOf,
    secrets: { options: optionsFor, event: eventFor },
    choose: listDeck,
    forfeit: { type: 'give-up' },
    bot: { pace: 1000, move: botMove },
  };
}
