import { expect, test } from 'vitest';
import type { Store } from '../store.ts';
import { attempt, AWKWARD, match, NOW, write } from './samples.ts';

export function pastimeContract(open: () => Promise<Store>): void {
  test('those who race to name an open table all learn the same one', async () => {
    const { openTables } = await open();
    expect(await openTables.get('snakes')).toBeNull();
    const race = (expected: string | null, codes: string[]): Promise<string[]> =>
      Promise.all(codes.map((code) => openTables.replace('snakes', expected, code)));

    const [first = '', ...others] = await race(null, ['A', 'B', 'C']);
    expect(others).toEqual([first, first]);
    expect(await race('Z', ['D'])).toEqual([first]);
    const second = await race(first, ['E', 'F']);
    expect(['EE', 'FF']).toContain(second.join(''));
    expect(await openTables.get('snakes')).toBe(second[0]);
    expect(await openTables.get('words')).toBeNull();
  });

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
    await rooms.commit([write('A', 1, { finished: [match('m', { score: 0 })] })]);
    await rooms.commit([write('A', 2, { finished: [match('n', { match: 2, score: 9 })] })]);
    expect(await dailies.triesOf('ann')).toEqual([later, { ...first, score: 0 }]);
  });

  test('standings hold the finished tries of the day, the earlier of equals first', async () => {
    const { dailies, rooms } = await open();
    const scores = { low: 3, first: 20, equal: 20, archive: 40, unfinished: null };
    for (const [index, [guest, score]] of Object.entries(scores).entries()) {
      await dailies.claimTry(attempt(guest, { onTheDay: guest !== 'archive' }));
      await rooms.create(guest, '', [], NOW);
      await rooms.commit([
        write(guest, 1, { at: NOW + index, finished: [match(guest, { score })] }),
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

  test('a word list is saved, replaced, listed and deleted', async () => {
    const { lists } = await open();
    const animals = { id: 'a', owner: 'ann', title: AWKWARD, words: ['CAT'] };
    const birds = { ...animals, id: 'b' };
    await lists.save(animals, NOW);
    await lists.save(birds, NOW + 1);
    expect(await lists.get('a', NOW + 2)).toEqual(animals);
    expect(await lists.of('ann', 9)).toEqual([birds, animals]);
    await lists.save({ ...animals, words: ['DOG'] }, NOW + 3);
    expect(await lists.of('ann', 1)).toEqual([{ ...animals, words: ['DOG'] }]);
    await lists.delete('a');
    expect(await lists.of('ann', 9)).toEqual([birds]);
  });
}
