import { listRoutes } from '@tumbletile/classroom/server/lists.ts';
import { resultRoutes } from '@tumbletile/classroom/server/results.ts';
import { challengeRoutes } from '@tumbletile/daily/server/challenges.ts';
import { dailyRoutes } from '@tumbletile/daily/server/dailies.ts';
import { Puzzles } from '@tumbletile/daily/server/puzzles.ts';
import { loadAccepted, type Lexicon } from '@tumbletile/lexicon';
import { isRefusal } from '@tumbletile/protocol';
import type { Cancel } from '@tumbletile/runtime';
import type { HostedGame } from '@tumbletile/server-kit';
import { Router } from 'express';
import { createWordsGame, isOpen, type WordsGame } from '../rules/index.ts';
import { hintRoutes } from './hints.ts';
import { reviewRoutes } from './reviews.ts';
import type { Tasks } from './tasks.ts';
import { Thread } from './thread.ts';

/** The word game as a server hosts it. */
export function hostWords(dictionary: Lexicon | undefined): HostedGame {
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
  let stopMakingPuzzles: Cancel | undefined;

  return {
    game,
    start(services) {
      const puzzles = new Puzzles(services, solver);
      stopMakingPuzzles = puzzles.keepAhead();
      return Router().use(
        dailyRoutes(services, game, puzzles),
        hintRoutes(services, game, solver),
        reviewRoutes(services, puzzles, solver),
        challengeRoutes(services, game),
        listRoutes(services),
        resultRoutes(services),
      );
    },
    async close() {
      stopMakingPuzzles?.();
      await Promise.all([solver.close(), bots.close()]);
    },
  };
}
