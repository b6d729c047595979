import { expect, test } from 'vitest';
import type { Store } from '../store.ts';
import { attempt, DAY, expiry, match, NOW, write } from './samples.ts';

export function sweepContract(open: () => Promise<Store>): void {
  const LONG_AGO = NOW - 100 * DAY;

  test('takes every abandoned room, and spares one that was just played in', async () => {
    const store = await open();
    const codes = Array.from({ length: 1100 }, (_, index) => `R${index}`);
    for (const code of codes) await store.rooms.create(code, 'old', ['ann'], LONG_AGO);
    await store.rooms.commit([write('R7', 1)]);
    await store.sweep(expiry({ rooms: NOW }));

    expect([...(await store.rooms.seqs(codes))]).toEqual([['R7', 2]]);
    expect(await store.rooms.of('ann', 9)).toEqual(['R7']);
    expect(await store.rooms.create('R1', 'new', [], NOW)).toBe(true);
    expect(await store.rooms.read('R1', 0)).toEqual({ seq: 1, entries: ['new'] });
  });

  test('spares a room that is open somewhere, though no one has moved in it', async () => {
    const store = await open();
    for (const code of ['A', 'B']) await store.rooms.create(code, '', [], LONG_AGO);
    await store.rooms.touch([], NOW);
    await store.rooms.touch(['A', 'Z'], NOW);
    await store.sweep(expiry({ rooms: NOW }));
    expect([...(await store.rooms.seqs(['A', 'B', 'Z']))]).toEqual([['A', 1]]);
  });

  test('takes the entries from before a base, and play goes on', async () => {
    const store = await open();
    await store.rooms.create('A', 'A1', [], NOW);
    const entries = Array.from({ length: 2500 }, (_, index) => `A${index + 2}`);
    await store.rooms.commit([write('A', 1, { entries, base: 2500 })]);
    await Promise.all([store.sweep(expiry()), store.rooms.commit([write('A', 2501)])]);
    expect(await store.rooms.read('A', 2498)).toEqual({
      seq: 2502,
      entries: ['A2500', 'A2501', 'A2502'],
    });
  });

  test('keeps a replay for its own time, and its code from going to another room', async () => {
    const store = await open();
    await store.rooms.create('A', '', [], LONG_AGO);
    await store.rooms.commit([write('A', 1, { at: LONG_AGO, finished: [match('m')] })]);
    await store.sweep(expiry({ rooms: NOW, replays: LONG_AGO }));
    expect(await store.replays.get('m')).not.toBeNull();
    expect(await store.rooms.create('A', '', [], NOW)).toBe(false);
    await store.sweep(expiry({ replays: LONG_AGO + 1 }));
    expect(await store.replays.get('m')).toBeNull();
    expect(await store.rooms.create('A', '', [], NOW)).toBe(true);
  });

  test('takes idle guests and lists, and spares those in use', async () => {
    const store = await open();
    const { guests, lists, rooms, dailies } = store;
    const ids = ['idle', 'former teacher', 'visitor', 'player', 'teacher'];
    for (const id of ids) await guests.create(id, id, LONG_AGO);
    await dailies.claimTry(attempt('idle'));
    // The second visit is too soon after the first to be written down, and counts all the same.
    await guests.find('visitor', NOW - DAY + 1);
    await guests.find('visitor', NOW);
    await rooms.create('A', '', ['player'], NOW);
    await lists.save({ id: 'used', owner: 'teacher', title: '', words: [] }, LONG_AGO);
    await lists.save({ id: 'unused', owner: 'former teacher', title: '', words: [] }, LONG_AGO);
    await lists.get('used', NOW);
    await store.sweep(expiry({ guests: NOW, lists: NOW }));

    const found = await Promise.all(ids.map((id) => guests.find(id, NOW)));
    expect(found).toEqual([null, null, 'visitor', 'player', 'teacher']);
    expect(await dailies.triesOf('idle')).toEqual([]);
    expect(await lists.get('unused', NOW)).toBeNull();
    expect(await lists.get('used', NOW)).not.toBeNull();
  });
}
