import { expect, test } from 'vitest';
import type { Store } from '../store.ts';
import { attempt, NOW } from './samples.ts';

export function guestContract(open: () => Promise<Store>): void {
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

  test('a deleted guest takes all that is its own, and nothing else', async () => {
    const { guests, rooms, dailies, lists } = await open();
    await rooms.create('A', '', ['ann', 'bob'], NOW);
    for (const id of ['ann', 'bob']) {
      await guests.create(id, id, NOW);
      await guests.offerTransfer(id, id, NOW + 1);
      await dailies.claimTry(attempt(id));
      await lists.save({ id, owner: id, title: '', words: [] }, NOW);
    }
    await guests.delete('ann');

    const traces = async (id: string): Promise<unknown[]> => [
      await guests.find(id, NOW),
      await guests.claimTransfer(id, `${id} again`, NOW),
      (await rooms.of(id, 9)).length,
      (await dailies.triesOf(id)).length,
      (await lists.of(id, 9)).length,
    ];
    expect(await traces('ann')).toEqual([null, null, 0, 0, 0]);
    expect(await traces('bob')).toEqual(['bob', 'bob', 1, 1, 1]);
  });
}
