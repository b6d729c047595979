import type { ServerFeature } from '@tumbletile/server-kit';
import type { WordsServer } from '@tumbletile/words/server';
import { Router } from 'express';
import { challengeRoutes } from './challenges.ts';
import { dailyRoutes } from './dailies.ts';
import { Puzzles } from './puzzles.ts';

export function dailyServer({ game, knownLines }: WordsServer): ServerFeature {
  let started: Puzzles | undefined;
  return {
    pages: [{ path: 'daily' }, { path: 'daily/:date' }, { path: 'challenge/:id' }],
    start(services) {
      const puzzles = (started = new Puzzles(services));
      knownLines.set('daily', (deal) => puzzles.clearingLine('date' in deal && deal.date));
      return Router().use(dailyRoutes(services, game, puzzles), challengeRoutes(services, game));
    },
    close: () => started?.close(),
  };
}
