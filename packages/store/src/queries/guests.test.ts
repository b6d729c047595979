import { expect, test } from 'vitest';
import { match, NOW, onEachDatabase, write } from '../testing/index.ts';
import { addNote, marksIn, notesIn, noteTables } from '../testing/notes.ts';

onEachDatabase([noteTables], (open) => {
  test('a guest is found by its token alone', async () => {
    const { guests } = await open();
    await guests.create('ann', 'token', NOW);
    expect(await guests.find('token', NOW)).toBe('ann');
    expect(await guests.find('ann', NOW)).toBeNull();
  });

  test('of two claims on a transfer, one gets a further token', async () => {
    const { guests } = await open();
    await guests.create('ann', 'first', NOW);
    await guests.offerTransfer('ann', 'key', NOW + 1);
    const claims = await Promise.all(['x', 'y'].map((to) => guests.claimTransfer('key', to, NOW)));
    expect(claims.toSorted()).toEqual(['ann', null]);
    expect([await guests.find('x', NOW), await guests.find('y', NOW)]).toEqual(claims);
    expect(await guests.find('first', NOW)).toBe('ann');
  });

  test('a transfer that has expired cannot be claimed', async () => {
    const { guests } = await open();
    await guests.create('ann', 'first', NOW);
    await guests.offerTransfer('ann', 'key', NOW + 1);
    expect(await guests.claimTransfer('key', 'second', NOW + 1)).toBeNull();
  });

  test('a guest keeps only its ten latest transfers', async () => {
    const { guests } = await open();
    await guests.create('ann', 'first', NOW);
    for (let key = 1; key <= 11; key++) await guests.offerTransfer('ann', `${key}`, NOW + key);
    expect(await guests.claimTransfer('1', 'second', NOW)).toBeNull();
    expect(await guests.claimTransfer('2', 'second', NOW)).toBe('ann');
  });

  test('a deleted guest takes all that is its own, and nothing else', async () => {
    const store = await open();
    const { guests, rooms } = store;
    await rooms.create('A', '', ['ann', 'bob'], NOW);
    for (const [index, id] of ['ann', 'bob'].entries()) {
      await guests.create(id, id, NOW);
      await guests.offerTransfer(id, id, NOW + 1);
      const rows = [noteTables.insert('marks', { replay: id, guest: id, mark: 1 })];
      await rooms.commit([write('A', index + 1, { finished: [match(id)], rows })]);
      for (let note = 0; note < 60; note++) await addNote(store, `${id} ${note}`, id, NOW);
    }
    await guests.delete('ann');

    const traces = async (id: string): Promise<unknown[]> => [
      await guests.find(id, NOW),
      await guests.claimTransfer(id, `${id} again`, NOW),
      (await rooms.of(id, 9)).length,
      (await marksIn(store)).filter(({ guest }) => guest === id).length,
      (await notesIn(store)).filter(({ owner }) => owner === id).length,
    ];
    expect(await traces('ann')).toEqual([null, null, 0, 0, 0]);
    expect(await traces('bob')).toEqual(['bob', 'bob', 1, 1, 60]);
  });
});
