import { buildLexicon, isUnfit } from '@tumbletile/lexicon';
import { enter, playActions, type TestGuest } from '@tumbletile/server/testing';
import { serverForTest } from '@tumbletile/server/testing/server-for-test';
import { solve, vocabularyOf, type Review } from '@tumbletile/words/solver';
import { expect, test } from 'vitest';
import type { Daily, DailyArchive } from '../rules/index.ts';
import { dailyQueries } from './daily-queries.ts';

const DAY = 24 * 3_600_000;
const [TODAY, TOMORROW] = ['2030-06-15', '2030-06-16'];

/** A server on which these dates have a puzzle that one word clears. */
async function open(word: string, dates: string[]) {
  const { server, clock } = await serverForTest();
  const puzzle = { ...solve(word, vocabularyOf(buildLexicon([word])), () => false), deck: word };
  for (const date of dates)
    await dailyQueries(server.services.store).offerPuzzle(date, JSON.stringify(puzzle));
  const ann = await server.guest();
  return { clock, ann, play: (date: string) => enter(server, ann, `/api/dailies/${date}/play`) };
}

const daily = ({ api }: TestGuest, date: string) =>
  api.request<Daily>('GET', `/api/dailies/${date}`);

test('a stored solution with a word unfit for children is replaced, in the review too', async () => {
  const { ann, play } = await open('MOLEST', [TODAY]);
  const device = await play(TODAY);
  await playActions(device, ['give-up']);
  const solution = (await daily(ann, TODAY)).solution!;
  const review = await ann.api.request<Review>('GET', `/api/replays/${device.room.replay}/review`);
  expect([...solution.words, ...review.line.words].filter((word) => isUnfit(word))).toEqual([]);

  await device.must({ type: 'rematch' });
  await playActions(device, solution.actions);
  expect(device.room.view).toMatchObject({ boards: [{ score: 8, made: solution.words }] });
});

test.each([730, -730])('a clock that is %i days out for a while loses nothing', async (days) => {
  const wrongDate = days > 0 ? '2032-06-14' : '2028-06-15';
  const { clock, ann, play } = await open('WHALE', [TODAY, TOMORROW, wrongDate]);
  await playActions(await play(TODAY), ['give-up']);
  const unfinished = await play(TOMORROW);
  const before = await daily(ann, TODAY);

  clock.jump(days * DAY);
  await playActions(await play(wrongDate), ['give-up']);
  clock.jump(-days * DAY);

  expect(await daily(ann, TODAY)).toEqual(before);
  expect((await play(TOMORROW)).code).toBe(unfinished.code);
  await playActions(unfinished, ['give-up']);
  const { streak } = await ann.api.request<DailyArchive>('GET', `/api/dailies?today=${TOMORROW}`);
  expect(streak).toEqual({ current: 2, longest: 2 });
});

test('a first try from the archive is labelled as late', async () => {
  const { clock, play } = await open('WHALE', [TODAY, TOMORROW]);
  clock.advance(DAY);
  expect((await play(TODAY)).room.deal).toMatchObject({ counts: true, late: true });
  expect((await play(TOMORROW)).room.deal).not.toHaveProperty('late');
});
