import { featureTables } from '@tumbletile/server';
import { spellWords, startTestServer } from '@tumbletile/server/testing';
import { AWKWARD, DAY, NOW, onEachDatabase } from '@tumbletile/store/testing';
import { expect, test } from 'vitest';
import { listQueries } from './list-queries.ts';
import { classroomTables } from './tables.ts';
import { openClass } from './testing/open-class.ts';

onEachDatabase([classroomTables], (open) => {
  test('a word list is saved, replaced, listed and deleted', async () => {
    const lists = listQueries(await open());
    const animals = { id: 'a', owner: 'ann', title: AWKWARD, words: ['CAT'] };
    const birds = { ...animals, id: 'b' };
    const listed = (id: string, count: number) => ({ id, title: AWKWARD, count });
    await lists.save(animals, NOW);
    await lists.save(birds, NOW + 1);
    expect(await lists.get('a', NOW + 2)).toEqual(animals);
    expect(await lists.of('ann', 9)).toEqual([listed('b', 1), listed('a', 1)]);
    await lists.replace({ ...animals, words: ['DOG', 'HEN'] }, NOW + 3);
    expect(await lists.of('ann', 1)).toEqual([listed('a', 2)]);
    expect(await lists.get('a', NOW + 3)).toEqual({ ...animals, words: ['DOG', 'HEN'] });
    await lists.delete('a');
    expect(await lists.replace(animals, NOW + 4)).toBe(false);
    expect(await lists.of('ann', 9)).toEqual([listed('b', 1)]);
  });

  test('a list of format 1, which has no summary, is listed', async () => {
    const store = await open();
    const content = JSON.stringify({ title: 'Pets', words: ['CAT', 'DOG'] });
    const row = { id: 'a', owner: 'ann', content, saved_at: NOW, used_at: NOW };
    await store.queries(classroomTables).insertInto('lists').values(row).execute();
    expect(await listQueries(store).of('ann', 9)).toEqual([{ id: 'a', title: 'Pets', count: 2 }]);
  });

  test('a list is not found by an awkward id', async () => {
    const lists = listQueries(await open());
    for (const id of ['a', 'A\0', AWKWARD]) expect(await lists.get(id, NOW)).toBeNull();
  });

  test('a list lasts 400 days from its last use, keeps its guest, and goes with it', async () => {
    const store = await open();
    const lists = listQueries(store);
    for (const id of ['used', 'unused']) {
      await store.guests.create(id, id, NOW - 500 * DAY);
      await lists.save({ id, owner: id, title: '', words: [] }, NOW - 500 * DAY);
    }
    await lists.get('used', NOW - 400 * DAY);
    await store.sweep(NOW);
    expect(await lists.get('unused', NOW)).toBeNull();
    expect(await store.guests.find('unused', NOW)).toBeNull();
    expect(await lists.get('used', NOW)).not.toBeNull();
    expect(await store.guests.find('used', NOW)).toBe('used');
    await store.guests.delete('used');
    expect(await lists.of('used', 9)).toEqual([]);
  });
});

onEachDatabase(featureTables(), (open) => {
  test('a round’s summary is stored as it ends, remade if missing, and deleted with it', async () => {
    const store = await open();
    const db = store.queries(classroomTables);
    const rows = () => db.selectFrom('class_rounds').selectAll().execute();
    const server = await startTestServer({ store });
    try {
      const { teacher, pupils, tell, fetchAs, results } = await openClass(server, ['Ana', 'Ben']);
      await tell('start');
      await spellWords(pupils[0]!, ['WHALE', 'ZORBLE']);
      await tell('stop');
      const written = await rows();
      expect(written).toMatchObject([{ summary: expect.stringContaining('ZORBLE') }]);

      await db.deleteFrom('class_rounds').execute();
      expect((await results()).rounds).toMatchObject([{ pupils: [{ score: 28 }, { score: 0 }] }]);
      expect(await rows()).toEqual(written);

      await fetchAs(teacher.token, '', 'DELETE');
      expect(await rows()).toEqual([]);
    } finally {
      await server.close();
    }
  });
});
