import { loadAccepted, loadDictionaryFile, type Lexicon } from '@tumbletile/lexicon';
import { isRefusal } from '@tumbletile/protocol';
import type { ServerFeature } from '@tumbletile/server-kit';
import { Router } from 'express';
import { createWordsGame, isOpen, type WordsGame } from '../rules/index.ts';
import { hintRoutes } from './hints.ts';
import { reviewRoutes, type KnownLines } from './reviews.ts';
import type { Tasks } from './tasks.ts';
import { Thread, workerBeside } from './thread.ts';

export interface WordsSettings {
  /** A word list, or its path, in place of the built-in one. */
  dictionary?: string | Lexicon;
}

/** With the parts that other features build on. */
export interface WordsServer extends ServerFeature {
  game: WordsGame;
  knownLines: KnownLines;
}

const SEARCHES = { guest: 9, address: 50, total: 20 };
const BOT_MOVES = { guest: 5000, address: 5000, total: 5000 };

export function wordsServer(settings: WordsSettings): WordsServer {
  const { lexicon: dictionary, note } =
    typeof settings.dictionary === 'string'
      ? loadDictionaryFile(settings.dictionary)
      : { lexicon: settings.dictionary, note: null };
  const worker = {
    script: workerBeside(import.meta.url, 'word-worker'),
    workerData: { ownWords: dictionary ? [...dictionary.words()].join('\n') : null },
  };
  // Two threads, so that a bot never waits behind a search.
  const solver = new Thread<Tasks>({ ...worker, limits: SEARCHES, idleMs: 10_000 });
  const bots = new Thread<Tasks>({ ...worker, limits: BOT_MOVES, idleMs: 60_000 });

  const botMove: WordsGame['bot']['move'] = async (view, seat, options, strength) => {
    const board = view.boards[seat];
    if (!board || !isOpen(board)) throw new Error('A bot was not shown its own board.');
    const move = await bots.run('bot', { board, options, strength }, { guest: '', address: '' });
    // The room gives the bot another turn shortly.
    if (isRefusal(move)) throw new Error(move.message);
    return move;
  };
  const builtIn = loadAccepted();
  const game = createWordsGame(dictionary ?? builtIn, botMove, builtIn);
  const knownLines: KnownLines = new Map();

  return {
    game,
    knownLines,
    games: [game],
    notes: note ? [note] : [],
    start: (services) =>
      Router().use(hintRoutes(services, game, solver), reviewRoutes(services, knownLines, solver)),
    async close() {
      await Promise.all([solver.close(), bots.close()]);
    },
  };
}
