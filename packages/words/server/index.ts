import { loadAccepted, loadDictionaryFile, type Lexicon } from '@tumbletile/lexicon';
import { isRefusal } from '@tumbletile/protocol';
import type { ServerFeature } from '@tumbletile/server-kit';
import { Router } from 'express';
import { createWordsGame, isOpen, type WordsGame } from '../rules/index.ts';
import { hintRoutes } from './hints.ts';
import { reviewRoutes, type SolvedDeals } from './reviews.ts';
import type { Tasks } from './tasks.ts';
import { Thread } from './thread.ts';

export interface WordsSettings {
  /** A word list, or its path, in place of the built-in one. */
  dictionary?: string | Lexicon;
}

/** With the parts that other features build on. */
export interface WordsServer extends ServerFeature {
  game: WordsGame;
  solver: Thread<Tasks>;
  solvedDeals: SolvedDeals;
}

export function wordsServer(settings: WordsSettings): WordsServer {
  const { lexicon: dictionary, note } =
    typeof settings.dictionary === 'string'
      ? loadDictionaryFile(settings.dictionary)
      : { lexicon: settings.dictionary, note: null };
  const fromSource = import.meta.url.endsWith('.ts');
  const worker = {
    script: new URL(fromSource ? 'source-worker.js' : 'word-worker.js', import.meta.url),
    workerData: dictionary ? [...dictionary.words()].join('\n') : null,
  };
  // Two threads, so that a bot never waits behind a search.
  const solver = new Thread<Tasks>({ ...worker, queue: 8, idleMs: 10_000 });
  const bots = new Thread<Tasks>({ ...worker, queue: 5000, idleMs: 60_000 });

  const botMove: WordsGame['bot']['move'] = async (view, seat, options, strength) => {
    const board = view.boards[seat];
    if (!board || !isOpen(board)) throw new Error('A bot was not shown its own board.');
    const move = await bots.run('bot', { board, options, strength });
    // The room gives the bot another turn shortly.
    if (isRefusal(move)) throw new Error(move.message);
    return move;
  };
  const builtIn = loadAccepted();
  const game = createWordsGame(dictionary ?? builtIn, botMove, builtIn);
  const solvedDeals: SolvedDeals = new Map();

  return {
    game,
    solver,
    solvedDeals,
    games: [game],
    notes: note ? [note] : [],
    start: (services) =>
      Router().use(hintRoutes(services, game, solver), reviewRoutes(services, solvedDeals, solver)),
    async close() {
      await Promise.all([solver.close(), bots.close()]);
    },
  };
}
