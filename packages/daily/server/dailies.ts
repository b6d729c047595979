import type { Deal, GuestId } from '@tumbletile/engine';
import { isOffensiveName } from '@tumbletile/lexicon';
import { isRefusal, type Refusal } from '@tumbletile/protocol';
import { openSolo } from '@tumbletile/runtime';
import { roomCodeSchema, route, SingleFlight } from '@tumbletile/server-kit';
import type { Call, GuestCall, Route, Services } from '@tumbletile/server-kit';
import { RELAXED, valueOf } from '@tumbletile/words/rules';
import type { WordLanguage, WordsGame, WordsOptions } from '@tumbletile/words/rules';
import { refuse } from '../messages/index.ts';
import {
  bestWordsOf,
  currentDates,
  DAILY_TILES,
  endOf,
  streakOf,
  todayFor,
  type Daily,
  type DailyArchive,
  type DailyLabel,
  type DailyResult,
  type PlayRequest,
  type StartedRoom,
} from '../rules/index.ts';
import { challengeQueries } from './challenge-queries.ts';
import { dailyQueries, type DailyTry } from './daily-queries.ts';
import { groupQueries } from './group-queries.ts';
import { withWords } from './made-words.ts';
import type { Puzzles } from './puzzles.ts';
import { archiveSchema, dailySchema, languageQuery, playSchema, todaySchema } from './schemas.ts';
import { standingsOf } from './daily-standings.ts';

const OPTIONS: WordsOptions = { ...RELAXED, tiles: DAILY_TILES, builtIn: true };
const ARCHIVE_DAYS = 400;

interface InLanguage {
  language: WordLanguage;
}

/** English is left unsaid, so that its rooms and replays are as they always were. */
const unlessEnglish = (language: WordLanguage): Partial<InLanguage> =>
  language === 'en' ? {} : { language };

function resultOf({ date, room, score, total, onTheDay }: DailyTry): DailyResult {
  return { date, room, score, total, onTheDay };
}

export function dailyRoutes(services: Services, game: WordsGame, puzzles: Puzzles): Route[] {
  const { store, rooms, clock, quotas } = services;
  /** A double tap opens one room. */
  const openings = new SingleFlight<StartedRoom | Refusal>();

  async function tryAt(
    language: WordLanguage,
    date: string,
    guest: GuestId | null,
  ): Promise<DailyTry | undefined> {
    const tries = guest === null ? [] : await dailyQueries(store, language).triesAt(date, [guest]);
    return (await withWords(store, tries))[0];
  }

  /** A group's link is an invitation to that group's daily. */
  const isInGroup = async ({ guest, query }: Call<unknown, InLanguage>): Promise<boolean> =>
    guest !== null && (await groupQueries(store).languagesOf(guest)).includes(query.language);

  async function archive({
    guest,
    query,
  }: Call<unknown, InLanguage & { today?: string }>): Promise<DailyArchive> {
    const dailies = dailyQueries(store, query.language);
    const today = todayFor(query.today, clock.now());
    const current = currentDates(clock.now()).filter((date) => date <= today);
    const stored = await dailies.dates(today, ARCHIVE_DAYS);
    const tries = guest === null ? [] : await withWords(store, await dailies.triesOf(guest));
    const history = tries.map(resultOf);
    return {
      today,
      dates: [...new Set([...current, ...stored])].sort().reverse(),
      history,
      streak: streakOf(history, today),
      bestWords: bestWordsOf(tries, query.language),
      lastChallengeResult:
        guest === null ? null : await challengeQueries(store).lastResultFor(guest),
    };
  }

  async function daily(call: Call<unknown, InLanguage>): Promise<Daily | Refusal> {
    const { guest, params, address } = call;
    const { language } = call.query;
    const puzzle = await puzzles.of(language, params.date);
    if (isRefusal(puzzle)) return puzzle;
    const { date } = puzzle;
    const own = await tryAt(language, date, guest);
    const solution =
      own && own.score !== null
        ? await puzzles.solutionOf(language, puzzle, { guest: own.guest, address })
        : null;
    const standings = await standingsOf(dailyQueries(store, language), date, own);
    return {
      date,
      options: { ...OPTIONS, ...unlessEnglish(language) },
      total: valueOf(puzzle.deck, language),
      ended: clock.now() >= endOf(date),
      yours: own ? { ...resultOf(own), words: own.words } : null,
      // On a private server, a group's link does not show who else plays here.
      standings: (await call.admitted()) ? standings : { ...standings, best: [] },
      solution,
    };
  }

  async function play(call: GuestCall<PlayRequest, InLanguage>): Promise<StartedRoom | Refusal> {
    const { guest, params, address } = call;
    const { name } = call.body;
    const { language } = call.query;
    // The room would refuse it too, but would then be left behind among the guest's games.
    if (isOffensiveName(name)) return refuse('bad-request', 'daily.offensive-name');
    const puzzle = await puzzles.of(language, params.date);
    if (isRefusal(puzzle)) return puzzle;
    const { date, deck } = puzzle;
    const options = { ...OPTIONS, ...unlessEnglish(language) };

    return openings.share(`${guest} ${language} ${date}`, async () => {
      const first = await tryAt(language, date, guest);
      // The room of a try that was abandoned expires in the end, and only practice is left.
      if (first?.score === null && (await rooms.open(first.room))) return { code: first.room };
      const onTheDay = clock.now() < endOf(date);
      const practice: DailyLabel = {
        kind: 'daily',
        date,
        counts: false,
        ...unlessEnglish(language),
      };
      const preset: Deal = {
        label: first ? practice : { ...practice, counts: true, ...(!onTheDay && { late: true }) },
        laterLabel: practice,
        screenNames: true,
        content: deck,
        privateUntil: endOf(date),
      };
      const live =
        (await quotas.take('rooms', address)) ??
        (await openSolo(rooms, { game, options, host: guest, preset }, name));
      if (isRefusal(live)) return live;
      if (first) return { code: live.code };
      const total = valueOf(deck, language);
      const attempt = { date, guest, room: live.code, name, total, onTheDay };
      return { code: (await dailyQueries(store, language).claimTry(attempt)).room };
    });
  }

  return [
    route({
      method: 'GET',
      path: '/api/dailies',
      summary: 'The dailies that can be played, and the caller’s record',
      who: 'anyone',
      query: languageQuery.extend({ today: todaySchema }),
      answer: archiveSchema,
      handle: archive,
    }),
    route({
      method: 'GET',
      path: '/api/dailies/:date',
      summary: 'One date’s puzzle and standings',
      description: 'A date is `YYYY-MM-DD`. It is served once it has begun in UTC+14.',
      who: 'visitor',
      invited: isInGroup,
      query: languageQuery,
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
      invited: isInGroup,
      query: languageQuery,
      body: playSchema,
      answer: roomCodeSchema,
      handle: play,
    }),
  ];
}
