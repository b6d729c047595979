import type { ServerFeature } from '@tumbletile/server-kit';
import type { WordsServer } from '@tumbletile/words/server';
import { challengeRoutes } from './challenges.ts';
import { dailyRoutes } from './dailies.ts';
import { scoreTry } from './daily-queries.ts';
import { Puzzles } from './puzzles.ts';
import { dailyTables } from './tables.ts';

export function dailyServer({ game, knownLines }: WordsServer): ServerFeature {
  let started: Puzzles | undefined;
  return {
    pages: [{ path: 'daily' }, { path: 'daily/:date' }, { path: 'challenge/:id' }],
    tables: dailyTables,
    onMatchEnd({ code, room, replay, at }) {
      const score = replay.result.scores?.[0];
      const isDaily = room.table.preset?.label.kind === 'daily';
      return isDaily && score !== undefined ? [scoreTry(code, score, at)] : [];
    },
    start(services) {
      const puzzles = (started = new Puzzles(services));
      knownLines.set('daily', ({ date }) => puzzles.clearingLine(date));
      return [...dailyRoutes(services, game, puzzles), ...challengeRoutes(services, game)];
    },
    close: () => started?.close(),
  };
}
