import { handleCommand } from '@tumbletile/engine';
import type { PeerMessage } from '@tumbletile/runtime';
import { expect, test } from 'vitest';
import { linkedPeers } from '../testing/linked-peers.ts';
import { serverForTest } from '../testing/server-for-test.ts';
import type { Link } from './link.ts';

const ROLL = { type: 'roll' };

/** A node whose link keeps what it carries, and can be cut. */
async function nodeOn(link: Link, options: Parameters<typeof serverForTest>[0] = {}) {
  const line = { said: [] as PeerMessage[], heard: [] as PeerMessage[], cut: false };
  let reportLoss: (() => void) | undefined;
  const peers: Link = {
    ...link,
    tell: (message, to) => line.cut || (line.said.push(message), link.tell(message, to)),
    listen(hear, missed) {
      reportLoss = missed;
      link.listen((message, from) => line.cut || (line.heard.push(message), hear(message, from)));
    },
  };
  return { ...(await serverForTest({ ...options, peers })), line, missed: () => reportLoss?.() };
}

/** Three nodes, and a match that Ann and Bob have begun on the first. */
async function cluster() {
  const links = linkedPeers();
  const one = await nodeOn(links[0]);
  const { store } = one.server.services;
  const nodes = [
    one,
    await nodeOn(links[1], { store }),
    await nodeOn(links[2], { store }),
  ] as const;
  const [ann, bob] = await one.server.match('snakes', ['Ann', 'Bob']);

  /** Lets each node have this many of its two-second rounds. */
  async function rounds(count: number): Promise<void> {
    for (let round = 0; round < count; round++) {
      for (const { clock } of nodes) clock.advance(2000);
      await new Promise(setImmediate);
    }
  }
  const forget = () => nodes.forEach(({ line }) => (line.said.length = line.heard.length = 0));
  await rounds(1);
  forget();
  return { nodes, ann: ann!, bob: bob!, rounds, forget };
}

test('of a room that one node has, nothing at all is sent', async () => {
  const { nodes, ann, bob, rounds } = await cluster();
  await ann.must(ann.moveCommand(ROLL));
  await bob.must({ type: 'chat', text: 'Good luck' });
  await bob.must({ type: 'attention', looking: false });
  await rounds(3);
  expect(nodes.flatMap(({ line }) => line.said)).toEqual([]);
});

test('moves, talk and presence go between the two nodes that have a room, and not to a third', async () => {
  const { nodes, ann, rounds, forget } = await cluster();
  const watcher = await nodes[1].server.connect(ann.code);
  await rounds(1);
  forget();
  await rounds(6);

  await ann.must(ann.moveCommand(ROLL));
  await watcher.until(({ room }) => room.moves[0] === 1);
  await ann.must({ type: 'chat', text: 'Hello' });
  await watcher.until(({ talk }) => talk.length === 1);
  expect([watcher.presence.away, ann.presence.watchers.length]).toEqual([[], 1]);
  expect(nodes[2].line.heard).toEqual([]);
});

test('a node that has put a room to sleep stops being told of it', async () => {
  const { nodes, ann, rounds, forget } = await cluster();
  const { server } = nodes[1];
  (await server.connect(ann.code)).close();
  await expect.poll(() => server.connectionsTo(ann.code)).toEqual([]);
  await expect.poll(() => rounds(1).then(() => server.services.rooms.awake.size)).toBe(0);
  await rounds(5);
  forget();
  await ann.must(ann.moveCommand(ROLL));
  await rounds(1);
  expect(nodes[0].line.said).toEqual([]);
});

test('a change made where no one is connected reaches the players, and finds out who looks', async () => {
  const { nodes, ann, bob } = await cluster();
  const live = (await nodes[1].server.services.rooms.open(ann.code))!;
  const roll = { type: 'move', match: 1, seat: 0, n: 0, move: ROLL } as const;
  const { host } = live.room.table;
  await live.act((room, context) => handleCommand(room, host, roll, context));
  await bob.until(({ room }) => room.moves[0] === 1);
  expect(live.presence.isLooking(host)).toBe(true);
});

test('nodes that met while their link was down find each other when it is back', async () => {
  const { nodes, ann, rounds } = await cluster();
  const [, other] = nodes;
  other.line.cut = true;
  const watcher = await other.server.connect(ann.code);
  await ann.must(ann.moveCommand(ROLL));
  await rounds(1);
  await watcher.until(({ room }) => room.moves[0] === 1);
  expect(watcher.presence.away).toEqual([0, 1]);

  other.line.cut = false;
  other.missed();
  await rounds(1);
  await watcher.until(({ presence }) => presence.away.length === 0);
  await ann.until(({ presence }) => presence.watchers.length === 1);
});

test('nodes that were both held up for long do not give each other up', async () => {
  const { nodes, ann, rounds } = await cluster();
  const watcher = await nodes[1].server.connect(ann.code);
  await rounds(1);
  for (const { clock } of nodes) clock.advance(20_000);
  await rounds(5);
  await watcher.must({ type: 'chat', text: 'Still here' });
  await ann.until(({ talk }) => talk.length === 1);
});
