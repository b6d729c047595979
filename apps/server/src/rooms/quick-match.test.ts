import { expect, test } from 'vitest';
import { serverForTest } from '../testing/server-for-test.ts';
import { linkedPeers } from '../testing/linked-peers.ts';

test('someone who has waited long on one node is joined by a tap on another', async () => {
  const [near, far] = linkedPeers();
  const one = await serverForTest({ peers: near });
  const other = await serverForTest({ peers: far, store: one.server.services.store });
  const [ann, bob] = [await one.server.guest(), await other.server.guest()];
  const table = await ann.api.quickMatch('snakes', 'Ann');
  await one.server.connect(table.code, ann.token);
  for (const { clock } of [one, other]) clock.advance(60_000);
  expect(await bob.api.quickMatch('snakes', 'Bob')).toEqual(table);
});
