import type { Deal, GuestId } from '@tumbletile/engine';
import { isOffensiveName } from '@tumbletile/lexicon';
import { isRefusal, refuse, type Refusal } from '@tumbletile/protocol';
import { openSolo } from '@tumbletile/runtime';
import { guestOf, guestRoute, route, SingleFlight, type Services } from '@tumbletile/server-kit';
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
  type StartedRoom,
} from '../rules/index.ts';
import { Router, type Request } from 'express';
import { dailyQueries, type DailyTry } from './daily-queries.ts';
import { playerName } from './player-name.ts';
import type { Puzzles } from './puzzles.ts';
import { standingsOf } from './daily-standings.ts';

const OPTIONS: WordsOptions = { ...RELAXED, tiles: DAILY_TILES, builtIn: true };
const ARCHIVE_DAYS = 400;

function resultOf({ date, room, score, total, onTheDay }: DailyTry): DailyResult {
  return { date, room, score, total, onTheDay };
}

export function dailyRoutes(services: Services, game: WordsGame, puzzles: Puzzles): Router {
  const { rooms, clock, quotas, addressOf } = services;
  const dailies = dailyQueries(services.store);
  /** A double tap opens one room. */
  const openings = new SingleFlight<StartedRoom | Refusal>();

  const triesOf = async (guest: GuestId | null): Promise<DailyTry[]> =>
    guest === null ? [] : dailies.triesOf(guest);
  const tryAt = async (date: string, guest: GuestId | null): Promise<DailyTry | undefined> =>
    (await triesOf(guest)).find((attempt) => attempt.date === date);

  async function archive(request: Request): Promise<DailyArchive> {
    const current = currentDates(clock.now());
    const today = current.find((date) => date === request.query.today) ?? utcDate(clock.now());
    const stored = await dailies.dates(today, ARCHIVE_DAYS);
    const dates = [...new Set([...current.filter((date) => date <= today), ...stored])]
      .sort()
      .reverse();
    const history = (await triesOf(await guestOf(services, request))).map(resultOf);
    return { today, dates, history, streak: streakOf(history, today) };
  }

  async function daily(request: Request): Promise<Daily | Refusal> {
    const puzzle = await puzzles.of(request.params.date);
    if (isRefusal(puzzle)) return puzzle;
    const { date } = puzzle;
    const own = await tryAt(date, await guestOf(services, request));
    const solution =
      own && own.score !== null
        ? await puzzles.solutionOf(puzzle, { guest: own.guest, address: addressOf(request) })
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

  async function play(guest: GuestId, request: Request): Promise<StartedRoom | Refusal> {
    const name = playerName(request);
    if (isRefusal(name)) return name;
    // The room would refuse it too, but would then be left behind among the guest's games.
    if (isOffensiveName(name))
      return refuse('bad-request', 'That name cannot be used here: choose another.');
    const puzzle = await puzzles.of(request.params.date);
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
        (await quotas.take('rooms', addressOf(request))) ??
        (await openSolo(rooms, { game, options: OPTIONS, host: guest, preset }, name));
      if (isRefusal(live)) return live;
      if (first) return { code: live.code };
      const attempt = { date, guest, room: live.code, name, total: valueOf(deck), onTheDay };
      return { code: (await dailies.claimTry(attempt)).room };
    });
  }

  return Router()
    .get('/dailies', route(archive))
    .get('/dailies/:date', route(daily))
    .post('/dailies/:date/play', guestRoute(services, play));
}
