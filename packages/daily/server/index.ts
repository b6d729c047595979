import type { ServerFeature } from '@tumbletile/server-kit';
import type { WordsServer } from '@tumbletile/words/server';
import type { WordsReplay } from '@tumbletile/words/rules';
import { labelOf, type DailyLabel } from '../rules/index.ts';
import { scoreChallenge } from './challenge-queries.ts';
import { challengeRoutes } from './challenges.ts';
import { dailyRoutes } from './dailies.ts';
import { scoreTry } from './daily-queries.ts';
import { groupRoutes } from './group-routes.ts';
import { wordsMadeIn } from './made-words.ts';
import { moderatedStandings } from './moderated-standings.ts';
import { Puzzles } from './puzzles.ts';
import { dailyTables } from './tables.ts';

/** It names neither the group nor a member: previews are fetched, and kept, by other people's servers. */
const GROUP_PREVIEW = {
  title: 'A group for the daily puzzle · Tumbletile',
  description: 'Play the same tiles each day, and compare your words. No account needed.',
};

export interface DailySettings {
  /** Whether puzzles are made before anyone asks for them. They are, unless this is false. */
  puzzlesAhead?: boolean;
}

export function dailyServer(
  { game, knownLines }: WordsServer,
  { puzzlesAhead = true }: DailySettings,
): ServerFeature {
  let started: Puzzles | undefined;
  return {
    pages: [
      { path: 'daily' },
      { path: 'daily/:date' },
      { path: 'challenge/:id' },
      { path: 'challenges' },
      { path: 'group/:id', preview: GROUP_PREVIEW },
      { path: 'group/:id/:date' },
    ],
    tables: dailyTables,
    onMatchEnd({ code, room, replay, at }) {
      const score = replay.result.scores?.[0];
      const label = labelOf(room.table.preset?.label ?? null);
      if (!label || score === undefined) return [];
      return label.kind === 'daily'
        ? [scoreTry(code, score, at, wordsMadeIn(replay as WordsReplay))]
        : [scoreChallenge(code, score, replay.helped, at)];
    },
    moderated: (services) => [moderatedStandings(services)],
    start(services) {
      const puzzles = (started = new Puzzles(services));
      if (puzzlesAhead) puzzles.makeAhead();
      knownLines.set('daily', (deal) => {
        const { language = 'en', date } = deal as DailyLabel;
        return puzzles.clearingLine(language, date);
      });
      return [
        ...dailyRoutes(services, game, puzzles),
        ...challengeRoutes(services, game),
        ...groupRoutes(services),
      ];
    },
    close: () => started?.close(),
  };
}
