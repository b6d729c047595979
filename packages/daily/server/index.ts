import type { Cancel } from '@tumbletile/runtime';
import type { ServerFeature } from '@tumbletile/server-kit';
import type { WordsServer } from '@tumbletile/words/server';
import { Router } from 'express';
import { challengeRoutes } from './challenges.ts';
import { dailyRoutes } from './dailies.ts';
import { Puzzles } from './puzzles.ts';

export function dailyServer({ game, solver, solvedDeals }: WordsServer): ServerFeature {
  let stopMakingPuzzles: Cancel | undefined;
  return {
    pages: [{ path: 'daily' }, { path: 'daily/:date' }, { path: 'challenge/:id' }],
    start(services) {
      const puzzles = new Puzzles(services, solver);
      stopMakingPuzzles = puzzles.keepAhead();
      solvedDeals.set('daily', ({ date }) => puzzles.of(date));
      return Router().use(dailyRoutes(services, game, puzzles), challengeRoutes(services, game));
    },
    close: () => stopMakingPuzzles?.(),
  };
}
