import { dailyQueries } from '@tumbletile/daily/server/daily-queries.ts';
// Has a real server make a year of dailies, and clears each by the solution that it stored.
import { utcDate, type Puzzle } from '@tumbletile/daily/rules';
import { loadAccepted, loadCommon } from '@tumbletile/lexicon';
import { isRefusal } from '@tumbletile/protocol';
import { ManualClock, startTestServer } from '@tumbletile/server/testing';
import { CLASSIC, judgeBy, RELAXED, startBoard, valueOf } from '@tumbletile/words/rules';
import { playLine } from '@tumbletile/words/solver';

const DAYS = 365;
const DAY_MS = 24 * 60 * 60 * 1000;

const judge = judgeBy(loadAccepted());
const common = loadCommon();

function faultIn({ deck, words, actions }: Puzzle): string | null {
  const obscure = words.find((word) => !common.has(word));
  if (obscure) return `${obscure} is not an everyday word.`;
  for (const rules of [CLASSIC, RELAXED]) {
    const board = playLine(startBoard(deck), actions, rules, judge);
    if (isRefusal(board)) return board.message;
    if (board.score !== valueOf(deck)) return `It scores ${board.score} of ${valueOf(deck)}.`;
  }
  return null;
}

const clock = new ManualClock(Date.now());
const server = await startTestServer({ clock });
const start = performance.now();
const cleared = new Set<string>();
try {
  const { api } = await server.guest();
  for (let day = 0; day < DAYS; day++, clock.advance(DAY_MS)) {
    const date = utcDate(clock.now());
    await api.request('GET', `/api/dailies/${date}`);
    const puzzle = JSON.parse(
      (await dailyQueries(server.services.store).puzzle(date)) ?? '',
    ) as Puzzle;
    const fault = faultIn(puzzle);
    if (fault) console.error(`${date} ${puzzle.deck}: ${fault}`);
    else cleared.add(puzzle.deck);
  }
} finally {
  await server.close();
}

const seconds = (performance.now() - start) / 1000 / DAYS;
console.log(
  `${cleared.size} different decks cleared in ${DAYS} days. Each took ${seconds.toFixed(2)} s to make.`,
);
if (cleared.size < DAYS) process.exitCode = 1;
