import { setImmediate as nextTurn } from 'node:timers/promises';
import { route, type Route, type Services } from '@tumbletile/server-kit';
import * as z from 'zod';
import type { MatchDays, Overview } from '../rules/index.ts';
import { presenceOn } from './presence.ts';

const MINUTE = 60 * 1000;
const DAY = 24 * 60 * MINUTE;
const DAYS_SHOWN = 30;
const PROBLEMS_SHOWN = 20;

const time = z.number().describe('Milliseconds since 1970.');
const overviewSchema: z.ZodType<Overview> = z.object({
  version: z.string(),
  people: z.int().describe('Guests who are connected to a room, on any node.'),
  rooms: z.int().describe('Rooms that have a connection.'),
  store: z.object({
    database: z.enum(['sqlite', 'postgres']),
    bytes: z.int(),
    backedUpAt: time.nullable(),
  }),
  nodes: z.array(z.object({ node: z.string(), version: z.string(), startedAt: time })),
  problems: z
    .array(
      z.object({
        node: z.string(),
        at: time,
        level: z.enum(['warn', 'error']),
        message: z.string(),
        count: z.int(),
      }),
    )
    .describe('The latest warnings and errors since each node started.'),
  notice: z.object({ text: z.string(), until: time }).nullable(),
});

export function overviewRoutes({ store, operator, clock }: Services): Route[] {
  async function overview(): Promise<Overview> {
    const [nodes, usage] = await Promise.all([operator.nodes(), store.survey.usage()]);
    const presence = presenceOn(nodes);
    return {
      version: nodes[0].version,
      people: new Set([...presence.values()].flatMap((guests) => [...guests])).size,
      rooms: presence.size,
      store: usage,
      nodes: nodes.map(({ node, version, startedAt }) => ({ node, version, startedAt })),
      problems: nodes
        .flatMap(({ node, problems }) => problems.map((problem) => ({ node, ...problem })))
        .sort((one, other) => other.at - one.at)
        .slice(0, PROBLEMS_SHOWN),
      notice: operator.notice.current,
    };
  }

  async function matchDays(offset: number): Promise<MatchDays> {
    const today = Math.floor((clock.now() + offset) / DAY);
    const days: MatchDays['days'] = [];
    for (let day = today - DAYS_SHOWN + 1; day <= today; day++, await nextTurn()) {
      const from = day * DAY - offset;
      const matches = await store.survey.matchesBetween(from, from + DAY);
      days.push({ date: new Date(day * DAY).toISOString().slice(0, 10), matches });
    }
    return { days };
  }

  return [
    route({
      method: 'GET',
      path: '/api/admin/overview',
      summary: 'How the server is doing, on all its nodes',
      who: 'operator',
      answer: overviewSchema,
      handle: overview,
    }),
    route({
      method: 'GET',
      path: '/api/admin/matches',
      summary: `How many matches ended on each of the last ${DAYS_SHOWN} days`,
      description: 'It counts replays, so a match whose replay was deleted is left out.',
      who: 'operator',
      query: z.object({
        utcOffset: z.coerce
          .number()
          .int()
          .min(-840)
          .max(840)
          .default(0)
          .describe('Minutes by which the days are ahead of UTC.'),
      }),
      answer: z.object({ days: z.array(z.object({ date: z.string(), matches: z.int() })) }),
      handle: ({ query }) => matchDays(query.utcOffset * MINUTE),
    }),
  ];
}
