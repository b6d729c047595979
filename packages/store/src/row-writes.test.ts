import { expect, test } from 'vitest';
import { AWKWARD, match, NOW, onEachDatabase, write } from './testing/index.ts';
import { addNote, marksIn, notesIn, noteTables } from './testing/notes.ts';

onEachDatabase([noteTables], (open) => {
  const mark = (replay: string, mark: number | null) =>
    noteTables.insert('marks', { replay, guest: AWKWARD, mark });

  test('a feature’s rows are written only with a write that applies', async () => {
    const store = await open();
    for (const code of ['A', 'B']) {
      await store.rooms.create(code, '', [], NOW);
      await addNote(store, code, 'ann', NOW);
    }
    const ending = (code: string, seq: number) =>
      write(code, seq, {
        finished: [match(code)],
        rows: [mark(code, null), noteTables.update('notes', { body: AWKWARD }, { id: code })],
      });
    expect(await store.rooms.commit([ending('A', 1), ending('B', 7)])).toEqual([true, false]);
    expect(await marksIn(store)).toEqual([{ replay: 'A', guest: AWKWARD, mark: null }]);
    expect(await notesIn(store)).toMatchObject([{ body: AWKWARD }, { body: null }]);
  });

  test('an insert keeps the first row, and an update can ask for an empty column', async () => {
    const store = await open();
    await store.rooms.create('A', '', [], NOW);
    await addNote(store, 'n', 'ann', NOW);
    for (const seq of [1, 2]) {
      const fill = noteTables.update('notes', { body: `${seq}` }, { id: 'n', body: null });
      const rows = [mark('m', seq), fill];
      await store.rooms.commit([write('A', seq, { finished: [match('m')], rows })]);
    }
    expect(await marksIn(store)).toMatchObject([{ mark: 1 }]);
    expect(await notesIn(store)).toMatchObject([{ body: '1' }]);
  });

  test('a row that cannot be written undoes its commit', async () => {
    const store = await open();
    await store.rooms.create('A', 'A1', [], NOW);
    const ending = write('A', 1, { finished: [match('m')], rows: [mark('no such replay', 1)] });
    await expect(store.rooms.commit([ending])).rejects.toThrow();
    expect(await store.rooms.read('A')).toMatchObject({ seq: 1, entries: ['A1'] });
    expect(await store.replays.get('m')).toBeNull();
    await expect(store.ping()).resolves.toBeUndefined();
  });
});
