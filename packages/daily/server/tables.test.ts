import { AWKWARD, match, NOW, onEachDatabase, write } from '@tumbletile/store/testing';
import { expect, test } from 'vitest';
import { challengeQueries } from './challenge-queries.ts';
import { dailyQueries, scoreTry, type DailyTry } from './daily-queries.ts';
import { dailyTables } from './tables.ts';

function attempt(guest: string, rest: Partial<DailyTry> = {}): Omit<DailyTry, 'score'> {
  return {
    date: '2030-01-01',
    guest,
    room: guest,
    name: guest,
    total: 50,
    onTheDay: true,
    ...rest,
  };
}

onEachDatabase([dailyTables], (openStore) => {
  async function open() {
    const store = await openStore();
    return { ...store, dailies: dailyQueries(store), challenges: challengeQueries(store) };
  }

  test('a date keeps its first puzzle', async () => {
    const { dailies } = await open();
    expect(await dailies.puzzle('2030-01-02')).toBeNull();
    for (const day of [2, 1, 4, 3]) await dailies.offerPuzzle(`2030-01-0${day}`, `day ${day}`);
    expect(await dailies.offerPuzzle('2030-01-02', 'another')).toBe('day 2');
    expect(await dailies.puzzle('2030-01-02')).toBe('day 2');
    expect(await dailies.dates('2030-01-03', 2)).toEqual(['2030-01-03', '2030-01-02']);
  });

  test('a guest keeps its first try at a date, and that try its first score', async () => {
    const { dailies, rooms } = await open();
    const first = attempt('ann', { room: 'A', name: AWKWARD });
    expect(await dailies.claimTry(first)).toEqual({ ...first, score: null });
    expect(await dailies.claimTry(attempt('ann', { room: 'B' }))).toMatchObject({ room: 'A' });
    const later = await dailies.claimTry(attempt('ann', { date: '2030-01-02', onTheDay: false }));

    await rooms.create('A', '', [], NOW);
    await rooms.commit([write('A', 1, { rows: [scoreTry('A', 0, NOW)] })]);
    await rooms.commit([write('A', 2, { rows: [scoreTry('A', 9, NOW)] })]);
    expect(await dailies.triesOf('ann')).toEqual([later, { ...first, score: 0 }]);
  });

  test('standings hold the finished tries of the day, the earlier of equals first', async () => {
    const { dailies, rooms } = await open();
    const scores = { low: 3, first: 20, equal: 20, archive: 40, unfinished: null };
    for (const [index, [guest, score]] of Object.entries(scores).entries()) {
      await dailies.claimTry(attempt(guest, { onTheDay: guest !== 'archive' }));
      await rooms.create(guest, '', [], NOW);
      await rooms.commit([
        write(guest, 1, { rows: score === null ? [] : [scoreTry(guest, score, NOW + index)] }),
      ]);
    }
    const { best, counts } = await dailies.standings('2030-01-01', 2);
    expect(best.map((entry) => entry.guest)).toEqual(['first', 'equal']);
    expect(Object.fromEntries(counts)).toEqual({ 3: 1, 20: 2 });
  });

  test('a challenge is saved once, and goes with its replay', async () => {
    const { challenges, rooms } = await open();
    await rooms.create('A', '', [], NOW);
    await rooms.commit([write('A', 1, { finished: [match('m')] })]);
    await challenges.save({ id: 'c', replay: 'm', seat: 1 });
    await challenges.save({ id: 'c', replay: 'm', seat: 2 });
    expect(await challenges.get('c')).toEqual({ id: 'c', replay: 'm', seat: 1 });
    await rooms.forgetPast('A');
    expect(await challenges.get('c')).toBeNull();
  });

  test('a guest’s tries and the decks that it has met go with it', async () => {
    const { challenges, dailies, guests, rooms } = await open();
    await rooms.create('A', '', [], NOW);
    await rooms.commit([write('A', 1, { finished: [match('m')] })]);
    await challenges.save({ id: 'c', replay: 'm', seat: 1 });
    const meet = (guest: string) => challenges.markSeen({ guest, deck: 'CAT', challenge: 'c' });
    for (const guest of ['ann', 'bob']) {
      await dailies.claimTry(attempt(guest));
      expect(await meet(guest)).toBe(true);
    }
    await guests.delete('ann');
    expect([await meet('ann'), await meet('bob')]).toEqual([true, false]);
    expect(await dailies.triesOf('ann')).toEqual([]);
    expect(await dailies.triesOf('bob')).toHaveLength(1);
  });
});
