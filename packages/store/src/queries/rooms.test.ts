import { expect, test } from 'vitest';
import type { Store } from '../store.ts';
import { AWKWARD, coreQueries, match, NOW, onEachDatabase, write } from '../testing/index.ts';

onEachDatabase([], (open) => {
  async function withRooms(...codes: string[]): Promise<Store> {
    const store = await open();
    for (const code of codes) await store.rooms.create(code, `${code}1`, [], NOW);
    return store;
  }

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

  test('of two rooms made with one code, one is stored', async () => {
    const { rooms } = await open();
    const made = await Promise.all(['x', 'y'].map((name) => rooms.create('A', name, [name], NOW)));
    const [winner, loser] = made[0] ? ['x', 'y'] : ['y', 'x'];
    expect(made.toSorted()).toEqual([false, true]);
    expect(await rooms.read('A')).toMatchObject({ seq: 1, entries: [winner] });
    expect(await rooms.of(loser, 9)).toEqual([]);
  });

  test('each write of a batch applies only where its room stands', async () => {
    const { rooms } = await withRooms('A', 'B', 'C');
    const batch = [
      write('C', 1, { entries: ['x', 'y'] }),
      write('B', 2),
      write('Z', 1),
      write('A', 1),
    ];
    expect(await rooms.commit(batch)).toEqual([true, false, false, true]);
    expect(await rooms.read('C')).toMatchObject({ seq: 3, entries: ['C1', 'x', 'y'] });
    expect(Object.fromEntries(await rooms.seqs(['A', 'B', 'C', 'Z']))).toEqual({
      A: 2,
      B: 1,
      C: 3,
    });
  });

  test('a write that loses, or has no entries, leaves no trace', async () => {
    const { rooms, replays } = await withRooms('A', 'B', 'C');
    const effects = { base: 2, members: ['ann'], finished: [match('m')] };
    const batch = [
      write('A', 7, effects),
      write('B', 1, { ...effects, entries: [] }),
      write('C', 2, { entries: [] }),
    ];
    expect(await rooms.commit(batch)).toEqual([false, true, false]);
    expect(await rooms.read('A')).toMatchObject({ seq: 1, entries: ['A1'] });
    expect(await rooms.read('B')).toMatchObject({ seq: 1, entries: ['B1'] });
    expect(await rooms.of('ann', 9)).toEqual([]);
    expect(await replays.get('m')).toBeNull();
  });

  test('when batches race over the same rooms in any order, each room takes one write', async () => {
    const codes = Array.from({ length: 30 }, (_, index) => `R${index}`);
    const { rooms } = await withRooms(...codes);
    for (let seq = 1; seq <= 10; seq++) {
      const won = await Promise.all(
        [codes, codes.toReversed(), codes.toSorted()].map(async (order) => {
          const applied = await rooms.commit(order.map((code) => write(code, seq)));
          return order.filter((_, index) => applied[index]);
        }),
      );
      expect(won.flat().sort()).toEqual(codes.toSorted());
    }
  });

  test.each([
    { after: undefined, entries: ['A3', 'A4'] },
    { after: 0, entries: ['A3', 'A4'] },
    { after: 1, entries: ['A3', 'A4'] },
    { after: 2, entries: ['A3', 'A4'] },
    { after: 3, entries: ['A4'] },
    { after: 4, entries: [] },
    { after: 9, entries: ['A3', 'A4'] },
  ])('with its base at 3, a room read after $after gives $entries', async ({ after, entries }) => {
    const { rooms } = await withRooms('A');
    await rooms.commit([write('A', 1, { entries: ['A2', 'A3'], base: 3 })]);
    await rooms.commit([write('A', 3)]);
    expect(await rooms.read('A', after)).toMatchObject({ seq: 4, entries });
  });

  test('what does not exist is not found, whatever it is called', async () => {
    const { rooms, replays } = await withRooms('A');
    for (const name of ['B', 'a', 'A\0', AWKWARD]) {
      expect(await rooms.read(name)).toBeNull();
      expect(await replays.get(name)).toBeNull();
    }
    expect(await rooms.seqs([])).toEqual(new Map());
    expect(await rooms.commit([])).toEqual([]);
  });

  test('entries and replays come back letter for letter', async () => {
    const { rooms, replays } = await open();
    const entry = JSON.stringify({ z: AWKWARD, a: '\0\ud800', long: 'x'.repeat(100_000) });
    await rooms.create('A', entry, [], NOW);
    await rooms.commit([
      write('A', 1, { entries: [entry], finished: [match('m', { replay: entry })] }),
    ]);
    expect((await rooms.read('A'))?.entries).toEqual([entry, entry]);
    expect((await replays.get('m'))?.replay).toBe(entry);
  });

  test('a guest has the rooms that last named it, the latest first', async () => {
    const { rooms } = await open();
    await rooms.create('A', '', ['ann', 'bob', 'bob'], NOW);
    await rooms.create('B', '', ['ann'], NOW + 1);
    await rooms.commit([write('A', 1)]);
    expect(await rooms.of('ann', 9)).toEqual(['B', 'A']);
    await rooms.commit([write('A', 2, { members: ['ann', 'cy', 'cy'], at: NOW + 2 })]);
    expect(await rooms.of('ann', 1)).toEqual(['A']);
    expect(await rooms.of('bob', 9)).toEqual([]);
    await rooms.commit([write('A', 3, { members: [] })]);
    expect(await rooms.of('ann', 9)).toEqual(['B']);
  });

  test('a guest’s finished rooms are listed apart, until a rematch', async () => {
    const { rooms } = await withRooms('A');
    const lists = () => Promise.all([false, true].map((over) => rooms.of('ann', 9, { over })));
    await rooms.commit([write('A', 1, { members: ['ann'], over: true })]);
    expect(await lists()).toEqual([[], ['A']]);
    await rooms.commit([write('A', 2, { members: ['ann'] })]);
    expect(await lists()).toEqual([['A'], []]);
  });

  test('a room says when it was last written to or touched', async () => {
    const { rooms } = await withRooms('A');
    await rooms.commit([write('A', 1, { at: NOW + 5 })]);
    expect((await rooms.read('A'))?.usedAt).toBe(NOW + 5);
    await rooms.touch(['A'], NOW + 9);
    await rooms.commit([write('A', 2, { entries: [], at: NOW + 20 })]);
    expect((await rooms.read('A'))?.usedAt).toBe(NOW + 9);
  });

  test('the commit of a whole entry deletes those before it', async () => {
    const store = await withRooms('A', 'B');
    await store.rooms.commit([write('A', 1, { entries: ['A2', 'A3', 'A4'], base: 3 })]);
    const db = coreQueries(store);
    const kept = await db.selectFrom('entries').select('entry').orderBy('entry').execute();
    expect(kept.map(({ entry }) => entry)).toEqual(['A3', 'A4', 'B1']);
  });

  test('finished matches are stored with the write that ends them', async () => {
    const { rooms, replays } = await withRooms('A');
    const second = match('a', { match: 2, publicFrom: null, owner: 'ann' });
    await rooms.commit([write('A', 1, { finished: [match('b', { publicFrom: NOW }), second] })]);
    expect(await replays.latest('A')).toEqual({ ...second, room: 'A' });
    expect(await replays.ids('A')).toEqual(['b', 'a']);
    expect(await replays.get('b')).toMatchObject({ publicFrom: NOW });
    expect(await replays.latest('B')).toBeNull();
  });

  test('a room that forgets its past keeps its present, and other rooms keep theirs', async () => {
    const { rooms, replays } = await withRooms('A', 'B');
    await rooms.commit(
      ['A', 'B'].map((code) =>
        write(code, 1, { entries: ['x', 'y'], base: 3, finished: [match(code)] }),
      ),
    );
    await rooms.forgetPast('A');
    expect(await rooms.read('A', 1)).toMatchObject({ seq: 3, entries: ['y'] });
    expect(await replays.ids('A')).toEqual([]);
    expect(await rooms.read('B', 1)).toMatchObject({ seq: 3, entries: ['y'] });
    expect(await replays.ids('B')).toHaveLength(1);
  });
});
