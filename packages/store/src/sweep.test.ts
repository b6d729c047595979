import { expect, test } from 'vitest';
import { DAY, match, NOW, onEachDatabase, write } from './testing/index.ts';
import { addNote, marksIn, notesIn, noteTables } from './testing/notes.ts';

const ago = (days: number): number => NOW - days * DAY;

onEachDatabase([noteTables], (open) => {
  test('a sweep takes every abandoned room, and spares one that was just played in', async () => {
    const store = await open();
    const codes = Array.from({ length: 1100 }, (_, index) => `R${index}`);
    for (const code of codes) await store.rooms.create(code, 'old', ['ann'], ago(31));
    await store.rooms.commit([write('R7', 1)]);
    await store.sweep(NOW);

    expect([...(await store.rooms.seqs(codes))]).toEqual([['R7', 2]]);
    expect(await store.rooms.of('ann', 9)).toEqual(['R7']);
    expect(await store.rooms.create('R1', 'new', [], NOW)).toBe(true);
    expect(await store.rooms.read('R1', 0)).toMatchObject({ seq: 1, entries: ['new'] });
  });

  test('a sweep spares a room that is open somewhere, though no one has moved in it', async () => {
    const store = await open();
    for (const code of ['A', 'B']) await store.rooms.create(code, '', [], ago(31));
    await store.rooms.touch([], NOW);
    await store.rooms.touch(['A', 'Z'], NOW);
    await store.sweep(NOW);
    expect([...(await store.rooms.seqs(['A', 'B', 'Z']))]).toEqual([['A', 1]]);
  });

  test('a long room is never seen half deleted, and play goes on meanwhile', async () => {
    const store = await open();
    for (const code of ['A', 'B']) await store.rooms.create(code, '', [], NOW);
    const entries = Array.from({ length: 12_000 }, String);
    await store.rooms.commit([write('A', 1, { entries, at: ago(31) })]);

    let swept = false;
    const sweeping = store.sweep(NOW).finally(() => (swept = true));
    for (let seq = 1; !swept; seq++) {
      expect([12_001, undefined]).toContain((await store.rooms.read('A'))?.entries.length);
      expect(await store.rooms.commit([write('B', seq)])).toEqual([true]);
      await new Promise(setImmediate);
    }
    await sweeping;
    expect((await store.rooms.read('B'))?.seq).toBeGreaterThan(3);
    expect(await store.rooms.create('A', 'new', [], NOW)).toBe(true);
    expect(await store.rooms.commit([write('A', 1, { entries })])).toEqual([true]);
  });

  test('a replay is kept for its own time, and keeps its code from another room', async () => {
    const store = await open();
    await store.rooms.create('A', '', [], ago(365));
    const rows = [noteTables.insert('marks', { replay: 'm', guest: 'ann', mark: 1 })];
    await store.rooms.commit([write('A', 1, { at: ago(365), finished: [match('m')], rows })]);
    await store.sweep(NOW);
    expect(await store.replays.get('m')).not.toBeNull();
    expect(await store.rooms.create('A', '', [], NOW)).toBe(false);
    await store.sweep(NOW + 1);
    expect(await store.replays.get('m')).toBeNull();
    expect(await marksIn(store)).toEqual([]);
    expect(await store.rooms.create('A', '', [], NOW)).toBe(true);
  });

  test('a sweep takes idle guests and old rows, and spares those in use', async () => {
    const store = await open();
    const { guests, rooms } = store;
    const ids = ['idle', 'former owner', 'visitor', 'player', 'owner'];
    for (const id of ids) await guests.create(id, id, ago(600));
    // The second visit is too soon after the first to be written down, and counts all the same.
    await guests.find('visitor', ago(401) + 1);
    await guests.find('visitor', ago(400));
    await rooms.create('A', '', ['player'], NOW);
    const rows = [noteTables.insert('marks', { replay: 'm', guest: 'idle', mark: 1 })];
    await rooms.commit([write('A', 1, { finished: [match('m')], rows })]);
    await addNote(store, 'used', 'owner', ago(499));
    await addNote(store, 'unused', 'former owner', ago(501));
    await store.sweep(NOW);

    const found = await Promise.all(ids.map((id) => guests.find(id, NOW)));
    expect(found).toEqual([null, null, 'visitor', 'player', 'owner']);
    expect(await marksIn(store)).toEqual([]);
    expect(await notesIn(store)).toMatchObject([{ id: 'used' }]);
  });

  test('a guest that was spared for a row goes soon after that row', async () => {
    const store = await open();
    await store.guests.create('ann', 'token', ago(499));
    await addNote(store, 'n', 'ann', ago(499));
    for (const days of [0, 0.5, 3]) await store.sweep(NOW + days * DAY);
    expect(await store.guests.find('token', NOW)).toBeNull();
  });

  test('what was dated by a clock years behind gets its whole time from the next sweep', async () => {
    const store = await open();
    await store.sweep(NOW);
    await store.guests.create('ann', 'token', ago(730));
    await addNote(store, 'n', 'bob', ago(730));
    await store.rooms.create('A', '', [], ago(730));
    await store.rooms.commit([write('A', 1, { at: ago(730), finished: [match('m')] })]);

    for (const days of [0, 29]) await store.sweep(NOW + days * DAY);
    expect(await store.rooms.read('A')).not.toBeNull();
    await store.sweep(NOW + 31 * DAY);
    expect(await store.rooms.read('A')).toBeNull();
    expect(await store.replays.get('m')).not.toBeNull();
    expect(await notesIn(store)).toHaveLength(1);
    expect(await store.guests.find('token', NOW)).toBe('ann');
  });
});
