import type { Deal, GuestId } from '@tumbletile/engine';
import { isOffensiveName } from '@tumbletile/lexicon';
import { isRefusal, refuse, type Refusal } from '@tumbletile/protocol';
import { openSolo } from '@tumbletile/runtime';
import { roomCodeSchema, route, SingleFlight } from '@tumbletile/server-kit';
import type { Call, GuestCall, Route, Services } from '@tumbletile/server-kit';
import { RELAXED, valueOf, type WordsGame, type WordsOptions } from '@tumbletile/words/rules';
import {
  currentDates,
  DAILY_TILES,
  endOf,
  streakOf,
  utcDate,
  type Daily,
  type DailyArchive,
  type DailyLabel,
  type DailyResult,
  type PlayRequest,
  type StartedRoom,
} from '../rules/index.ts';
import * as z from 'zod';
import { dailyQueries, type DailyTry } from './daily-queries.ts';
import type { Puzzles } from './puzzles.ts';
import { archiveSchema, dailySchema, playSchema } from './schemas.ts';
import { standingsOf } from './daily-standings.ts';

const OPTIONS: WordsOptions = { ...RELAXED, tiles: DAILY_TILES, builtIn: true };
const ARCHIVE_DAYS = 400;

function resultOf({ date, room, score, total, onTheDay }: DailyTry): DailyResult {
  return { date, room, score, total, onTheDay };
}

export function dailyRoutes(services: Services, game: WordsGame, puzzles: Puzzles): Route[] {
  const { rooms, clock, quotas } = services;
  const dailies = dailyQueries(services.store);
  /** A double tap opens one room. */
  const openings = new SingleFlight<StartedRoom | Refusal>();

  const triesOf = async (guest: GuestId | null): Promise<DailyTry[]> =>
    guest === null ? [] : dailies.triesOf(guest);
  const tryAt = async (date: string, guest: GuestId | null): Promise<DailyTry | undefined> =>
    (await triesOf(guest)).find((attempt) => attempt.date === date);

  async function archive(guest: GuestId | null, asked?: string): Promise<DailyArchive> {
    const current = currentDates(clock.now());
    const today = current.find((date) => date === asked) ?? utcDate(clock.now());
    const stored = await dailies.dates(today, ARCHIVE_DAYS);
    const dates = [...new Set([...current.filter((date) => date <= today), ...stored])]
      .sort()
      .reverse();
    const history = (await triesOf(guest)).map(resultOf);
    return { today, dates, history, streak: streakOf(history, today) };
  }

  async function daily({ guest, params, address }: Call): Promise<Daily | Refusal> {
    const puzzle = await puzzles.of(params.date);
    if (isRefusal(puzzle)) return puzzle;
    const { date } = puzzle;
    const own = await tryAt(date, guest);
    const solution =
      own && own.score !== null
        ? await puzzles.solutionOf(puzzle, { guest: own.guest, address })
        : null;
    return {
      date,
      options: OPTIONS,
      total: valueOf(puzzle.deck),
      ended: clock.now() >= endOf(date),
      yours: own ? resultOf(own) : null,
      standings: await standingsOf(dailies, date, own),
      solution,
    };
  }

  async function play(call: GuestCall<PlayRequest>): Promise<StartedRoom | Refusal> {
    const { guest, params, address } = call;
    const { name } = call.body;
    // The room would refuse it too, but would then be left behind among the guest's games.
    if (isOffensiveName(name))
      return refuse('bad-request', 'That name cannot be used here: choose another.');
    const puzzle = await puzzles.of(params.date);
    if (isRefusal(puzzle)) return puzzle;
    const { date, deck } = puzzle;

    return openings.share(`${guest} ${date}`, async () => {
      const first = await tryAt(date, guest);
      // The room of a try that was abandoned expires in the end, and only practice is left.
      if (first?.score === null && (await rooms.open(first.room))) return { code: first.room };
      const onTheDay = clock.now() < endOf(date);
      const practice: DailyLabel = { kind: 'daily', date, counts: false };
      const preset: Deal = {
        label: first ? practice : { ...practice, counts: true, ...(!onTheDay && { late: true }) },
        laterLabel: practice,
        screenNames: true,
        content: deck,
        privateUntil: endOf(date),
      };
      const live =
        (await quotas.take('rooms', address)) ??
        (await openSolo(rooms, { game, options: OPTIONS, host: guest, preset }, name));
      if (isRefusal(live)) return live;
      if (first) return { code: live.code };
      const attempt = { date, guest, room: live.code, name, total: valueOf(deck), onTheDay };
      return { code: (await dailies.claimTry(attempt)).room };
    });
  }

  return [
    route({
      method: 'GET',
      path: '/api/dailies',
      summary: 'The dailies that can be played, and the caller’s record',
      who: 'anyone',
      query: z.object({ today: z.string().optional().catch(undefined) }),
      answer: archiveSchema,
      handle: ({ guest, query }) => archive(guest, query.today),
    }),
    route({
      method: 'GET',
      path: '/api/dailies/:date',
      summary: 'One date’s puzzle and standings',
      description: 'A date is `YYYY-MM-DD`. It is served once it has begun in UTC+14.',
      who: 'visitor',
      answer: dailySchema,
      handle: daily,
    }),
    route({
      method: 'POST',
      path: '/api/dailies/:date/play',
      summary: 'Seats the caller at a daily, and starts it',
      description:
        'It gives the room of the first try until that is over, and then a new room for practice.',
      who: 'starter',
      body: playSchema,
      answer: roomCodeSchema,
      handle: play,
    }),
  ];
}
