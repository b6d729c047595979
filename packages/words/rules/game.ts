import { DEFAULT_FORMAT, type Game } from '@tumbletile/engine';
import * as z from 'zod';
import { rulesWithDictionary } from './dictionary-rules.ts';
import { listDeck } from './list/deal.ts';
import type { WordsMove } from './moves.ts';
import { DECK_SIZES, RELAXED, type WordsOptions } from './options.ts';
import type { WordsEvent, WordsState } from './race.ts';
import { moveSchema, optionsSchema } from './schemas.ts';
import { areTiles } from './tiles.ts';
import type { Dictionary } from './verdict.ts';
import { eventFor, optionsFor, viewOf, type WordsView } from './view.ts';

export type WordsGame = Game<WordsOptions, WordsState, WordsMove, WordsEvent, WordsView>;

const RACE_SEATS = 4;
const CLASS_SEATS = 40;

export function createWordsGame(
  dictionaryFor: (options: WordsOptions) => Dictionary & { hash: string },
  botMove: WordsGame['bot']['move'],
): WordsGame {
  return {
    ...rulesWithDictionary(dictionaryFor),
    title: 'Word solitaire',
    fingerprint: (options) => dictionaryFor(options).hash,
    options: optionsSchema,
    move: moveSchema,
    deal: z.string().refine(areTiles, 'must be capital letters'),
    quickOptions: { ...RELAXED, tiles: DECK_SIZES.usual, matchSeconds: 300 },
    format: ({ classroom = false, matchSeconds }) => ({
      ...DEFAULT_FORMAT,
      minSeats: 1,
      maxSeats: classroom ? CLASS_SEATS : RACE_SEATS,
      supervised: classroom,
      lateJoin: classroom,
      chat: !classroom,
      screenNames: classroom,
      privateReplays: classroom,
      matchSeconds: matchSeconds ?? null,
    }),
    view: viewOf,
    secrets: { options: optionsFor, event: eventFor },
    choose(options, round, random) {
      const content = listDeck(options, round, random);
      return content === null ? null : { label: { kind: 'list' }, content };
    },
    forfeit: { type: 'give-up' },
    bot: { pace: 1000, move: botMove },
  };
}
