// Has a real server make a year of dailies, and clears each by the solution that it stored.
// `--language es` checks the Spanish ones, and `--days 30` fewer.
import { parseArgs } from 'node:util';
import { dailyQueries } from '@tumbletile/daily/server/daily-queries.ts';
import { utcDate, type Puzzle } from '@tumbletile/daily/rules';
import { loadAccepted, loadCommon } from '@tumbletile/lexicon';
import { isRefusal } from '@tumbletile/protocol';
import { ManualClock, startTestServer } from '@tumbletile/server/testing';
import { CLASSIC, judgeBy, RELAXED, startBoard, valueOf } from '@tumbletile/words/rules';
import { playLine } from '@tumbletile/words/solver';
import { languageIn } from '../language.ts';

const { values } = parseArgs({
  options: { language: { type: 'string' }, days: { type: 'string', default: '365' } },
});
const language = languageIn(values);
const DAYS = Number(values.days);
const DAY_MS = 24 * 60 * 60 * 1000;

const judge = judgeBy(loadAccepted(language));
const common = loadCommon(language);

function faultIn({ deck, words, actions }: Puzzle): string | null {
  const obscure = words.find((word) => !common.has(word));
  if (obscure) return `${obscure} is not an everyday word.`;
  const total = valueOf(deck, language);
  for (const rules of [CLASSIC, RELAXED]) {
    const board = playLine(startBoard(deck), actions, { ...rules, language }, judge);
    if (isRefusal(board)) return board.message;
    if (board.score !== total) return `It scores ${board.score} of ${total}.`;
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
    await api.request('GET', `/api/dailies/${date}?language=${language}`);
    const puzzle = JSON.parse(
      (await dailyQueries(server.services.store, language).puzzle(date)) ?? '',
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
