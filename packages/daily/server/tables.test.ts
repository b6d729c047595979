import { AWKWARD, match, NOW, onEachDatabase, write } from '@tumbletile/store/testing';
import { expect, test } from 'vitest';
import { challengeQueries, scoreChallenge } from './challenge-queries.ts';
import { dailyQueries, scoreTry, type DailyTry } from './daily-queries.ts';
import { groupQueries } from './group-queries.ts';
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

  test('a language has its own puzzles and tries, and a name can leave the standings', async () => {
    const store = await openStore();
    const [english, spanish] = [dailyQueries(store), dailyQueries(store, 'es')];
    await english.offerPuzzle('2030-01-01', 'one');
    expect(await spanish.offerPuzzle('2030-01-01', 'uno')).toBe('uno');
    await english.claimTry(attempt('ann', { room: 'A' }));
    await spanish.claimTry(attempt('ann', { room: 'B' }));
    await store.rooms.create('B', '', [], NOW);
    await store.rooms.commit([write('B', 1, { rows: [scoreTry('B', 9, NOW, ['NIÑO'])] })]);
    expect(await english.triesAt('2030-01-01', ['ann'])).toMatchObject([{ score: null }]);
    expect(await spanish.triesAt('2030-01-01', ['ann', 'bob'])).toMatchObject([
      { words: ['NIÑO'] },
    ]);

    expect(await spanish.unlist('2030-01-01', 'ann')).toBe(true);
    expect(await spanish.unlist('2030-01-01', 'bob')).toBe(false);
    expect(await spanish.standings('2030-01-01', 9)).toEqual({ best: [], counts: new Map() });
    const spans: [string, string][] = [
      ['2030-01-01', '2030-01-02'],
      ['2029-12-25', '2029-12-31'],
    ];
    expect(await spanish.totalsOver(spans, ['ann', 'bob'])).toEqual([
      new Map([['ann', 9]]),
      new Map([['ann', 0]]),
    ]);
  });

  test('a challenge’s results reach whoever sent it, and go with its replay', async () => {
    const { challenges, rooms } = await open();
    await rooms.create('A', '', [], NOW);
    await rooms.commit([write('A', 1, { finished: [match('m')] })]);
    await challenges.save({ id: 'c', replay: 'm', seat: 0 });
    for (const sent_at of [NOW, NOW + 1])
      await challenges.markSent({ guest: 'ann', challenge: 'c', score: 5, total: 9, sent_at });
    await challenges.expectResult({
      room: 'A',
      challenge: 'c',
      guest: 'bob',
      name: AWKWARD,
      practice: 0,
    });
    expect(await challenges.lastResultFor('ann')).toBeNull();
    await rooms.commit([write('A', 2, { rows: [scoreChallenge('A', 7, true, NOW + 2)] })]);
    expect(await challenges.sentBy('ann')).toMatchObject([{ sent_at: NOW + 1 }]);
    expect(await challenges.lastResultFor('ann')).toBe(NOW + 2);
    expect(await challenges.resultsOf('c')).toEqual([
      { name: AWKWARD, score: 7, helped: true, practice: false, at: NOW + 2 },
    ]);
    await rooms.forgetPast('A');
    expect([await challenges.sentBy('ann'), await challenges.resultsOf('c')]).toEqual([[], []]);
  });

  test('a group gives each number to one member, and ends with the last', async () => {
    const store = await openStore();
    const groups = groupQueries(store);
    const member = (guest: string, number: number) => {
      return {
        group_id: 'g',
        guest,
        id: guest,
        number,
        name: guest,
        title: AWKWARD,
        joined_at: NOW,
      };
    };
    await groups.create(
      { id: 'g', language: 'en', invite_hash: 'h', used_at: NOW },
      member('ann', 1),
    );
    const added = await Promise.all(['bob', 'cy'].map((guest) => groups.add(member(guest, 2))));
    expect(added.sort()).toEqual([false, true]);
    expect(await groups.add(member('ann', 3))).toBe(false);
    expect(await groups.scoresAround('ann', '2030-01-01')).toMatchObject([
      { title: AWKWARD, name: 'ann', score: null },
      { id: 'g' },
    ]);
    await groups.remove(member('ann', 1));
    expect(await groups.get('g')).toMatchObject({ title: AWKWARD, members: [{ number: 2 }] });
    for (const guest of ['bob', 'cy']) await store.guests.delete(guest);
    expect(await groups.get('g')).toBeNull();
  });
});
