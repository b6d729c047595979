import { expect, test } from 'vitest';
import { DAY, NOW, onEachDatabase, write } from '../testing/index.ts';

onEachDatabase([], (open) => {
  test('a guest has one recovery key, and its 100 latest used tokens', async () => {
    const { guests, devices } = await open();
    await guests.create('ann', 'first', NOW);
    await guests.setName('ann', 'Ann');
    for (const key of ['old', 'new']) await guests.setRecoveryKey('ann', key);
    expect(await guests.findByRecoveryKey('old')).toBeNull();
    expect(await guests.findByRecoveryKey('new')).toEqual({ id: 'ann', name: 'Ann' });

    await guests.identify('first', NOW + DAY);
    for (let n = 1; n <= 100; n++) await guests.addToken('ann', `${n}`, NOW + n);
    expect(await devices.of('ann')).toHaveLength(100);
    expect([await guests.find('1', NOW), await guests.find('first', NOW)]).toEqual([null, 'ann']);
    expect(await guests.addToken('gone', 'token', NOW)).toBe(false);
  });

  test('a leisurely room lasts 90 days, and 30 once it is no longer one', async () => {
    const store = await open();
    const { rooms } = store;
    for (const code of ['A', 'B']) {
      await rooms.create(code, '', ['ann'], NOW);
      await rooms.commit([write(code, 1, { leisurely: true })]);
    }
    await rooms.commit([write('A', 2), write('B', 2, { leisurely: false })]);
    expect(await rooms.of('ann', 9, { over: false, leisurely: true })).toEqual(['A']);
    await store.sweep(NOW + 90 * DAY);
    expect([...(await rooms.seqs(['A', 'B'])).keys()]).toEqual(['A']);
    await store.sweep(NOW + 90 * DAY + 1);
    expect(await rooms.read('A')).toBeNull();
  });

  test('a room keeps its last 100 messages, which go with their guest, its pace or itself', async () => {
    const store = await open();
    const { chat, guests, rooms } = store;
    const saidIn = async (code: string): Promise<string[]> =>
      (await chat.read(code)).map(({ said }) => said);
    for (const id of ['ann', 'bob']) await guests.create(id, id, NOW);
    for (const code of ['A', 'B']) await rooms.create(code, '', [], NOW);
    await chat.add('B', { id: 'b', guest: 'ann', said: 'hello' });
    for (let n = 0; n < 102; n++)
      await chat.add('A', { id: `${n}`, guest: n === 2 ? 'ann' : 'bob', said: `${n}` });
    expect(await saidIn('A')).toEqual(Array.from({ length: 100 }, (_, n) => `${n + 2}`));

    await guests.delete('bob');
    expect(await saidIn('A')).toEqual(['2']);
    await rooms.commit([write('A', 1, { leisurely: false })]);
    expect([await saidIn('A'), await saidIn('B')]).toEqual([[], ['hello']]);
    await store.sweep(NOW + 31 * DAY);
    expect(await saidIn('B')).toEqual([]);
  });
});
