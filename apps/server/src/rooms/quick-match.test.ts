import type { PeerMessage, Peers } from '@tumbletile/runtime';
import { expect, test } from 'vitest';
import { serverForTest } from '../testing/fixture.ts';

/** Two ends of a line on which nothing is lost or late. */
function line(): [Peers, Peers] {
  const ears: ((message: PeerMessage) => void)[] = [];
  const end = (own: number): Peers => ({
    tell: (message) => queueMicrotask(() => ears[1 - own]?.(message)),
    listen: (hear) => void (ears[own] = hear),
    close: () => Promise.resolve(),
  });
  return [end(0), end(1)];
}

test('someone who has waited long on one node is joined by a tap on another', async () => {
  const [near, far] = line();
  const one = await serverForTest({ peers: near });
  const other = await serverForTest({ peers: far, store: one.server.services.store });
  const [ann, bob] = [await one.server.guest(), await other.server.guest()];
  const table = await ann.api.quickMatch('snakes', 'Ann');
  await one.server.connect(table.code, ann.token);
  for (const { clock } of [one, other]) clock.advance(60_000);
  expect(await bob.api.quickMatch('snakes', 'Bob')).toEqual(table);
});
