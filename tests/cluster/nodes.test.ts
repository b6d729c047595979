import { createApi } from '@tumbletile/client';
import { findDiscrepancy, type Replay } from '@tumbletile/engine';
import { allCaughtUp, throwDice } from '@tumbletile/server/testing';
import { snakes } from '@tumbletile/snakes/rules';
import type { Daily, DailyArchive, StartedRoom } from '@tumbletile/daily/rules';
import type { WordsView } from '@tumbletile/words/rules';
import { afterAll, beforeAll, expect, test } from 'vitest';
import type { ServerNode } from './stack/node.ts';
import { startPush, type Push } from './stack/push.ts';
import { startStack, type Stack } from './stack/stack.ts';
import { clientsAt, matchBetween } from './clients.ts';

let stack: Stack;
let one: ServerNode;
let other: ServerNode;
let push: Push;
beforeAll(async () => {
  push = await startPush();
  stack = await startStack({ flags: ['--no-limits', ...push.flags], env: push.env });
  [one, other] = stack.nodes;
});
afterAll(() => stack.close().finally(push.close));

test('players on two nodes see one match, update by update, and its replay verifies', async () => {
  const [ann, bob] = await matchBetween(stack.nodes, 'snakes');
  const opened = ann.room.seq;
  await throwDice([ann, bob]);

  const told = [ann, bob].map(({ updates }) =>
    updates.filter(({ seq }) => seq > opened).map(({ seq, events }) => ({ seq, events })),
  );
  expect(told[0]).toHaveLength(ann.room.seq - opened);
  expect(told[1]).toEqual(told[0]);
  const { api } = await clientsAt(other).guest();
  const replay = await api.request<Replay>('GET', `/api/rooms/${ann.code}/replay`);
  expect(findDiscrepancy(replay, snakes)).toBeNull();
});

test('a move sent to both nodes at once counts once', async () => {
  const [ann] = await matchBetween<WordsView>(stack.nodes, 'words');
  const tab = await clientsAt(other).connect(ann.code, ann.token);
  for (const move of [{ type: 'draw' }, { type: 'place', at: 'end' }, { type: 'draw' }]) {
    const command = ann.moveCommand(move);
    const answers = await Promise.all([ann.send(command), tab.send(command)]);
    expect(answers.map((answer) => (answer.ok ? 'ok' : answer.code)).sort()).toEqual([
      'ok',
      'stale',
    ]);
  }
  expect(ann.room.moves).toEqual([3, 0]);
});

test('racers on two nodes all count, and neither is shown the other’s letters', async () => {
  const racers = await matchBetween<WordsView>(stack.nodes, 'words');
  const moves = [{ type: 'draw' }, { type: 'place', at: 'end' }];
  await Promise.all(
    racers.flatMap((racer) =>
      [...moves, ...moves].map((move, n) => racer.must({ ...racer.moveCommand(move), n })),
    ),
  );
  await allCaughtUp(racers);

  for (const { room, seat, updates, events } of racers) {
    expect(room.moves).toEqual([4, 4]);
    expect(room.view?.boards[seat]).toMatchObject({ word: expect.stringMatching(/^[A-Z]{2}$/) });
    const rival = updates.flatMap(
      ({ view }) => (view as WordsView | undefined)?.boards[1 - seat] ?? [],
    );
    expect(new Set(rival.flatMap(Object.keys))).toEqual(new Set(['score', 'deckCount', 'over']));
    expect(events).not.toContainEqual(expect.objectContaining({ seat: 1 - seat }));
    expect(room.secret).toBeNull();
  }
});

test('presence and talk cross between nodes, however long the message', async () => {
  const [ann, bob] = await matchBetween(stack.nodes, 'snakes');
  await Promise.all(
    [ann, bob].map((device) => device.until(({ presence }) => presence.away.length === 0)),
  );
  await bob.must({ type: 'chat', text: 'Good luck' });
  await ann.until(({ talk }) => talk.length > 0);
  expect(ann.talk).toMatchObject([{ name: 'Bob', text: 'Good luck' }]);

  // Together these names are more than one NOTIFY can carry.
  const name = '👨‍👩‍👧‍👦'.repeat(8);
  const watchers = await Promise.all(
    Array.from({ length: 45 }, () => clientsAt(other).connect(ann.code)),
  );
  await Promise.all(watchers.map((watcher) => watcher.must({ type: 'introduce', name })));
  await ann.until(
    ({ presence }) => presence.watchers.filter((watcher) => watcher.name === name).length === 45,
  );

  bob.close();
  await ann.until(({ presence }) => presence.away.includes(1));
  expect(ann.talk).toHaveLength(1);
});

test('a bot and a turn clock each move once, though both nodes run their timers', async () => {
  const ann = await clientsAt(one).host('snakes', { turnSeconds: 5 });
  const watcher = await clientsAt(other).connect(ann.code);
  for (const command of [{ type: 'sit', name: 'Ann' }, { type: 'add-bot' }, { type: 'start' }]) {
    await ann.must(command);
  }
  await watcher.until(
    ({ room }) => room.moves.every((count) => count > 0) && room.moves.length === 2,
  );
  await allCaughtUp([ann, watcher]);

  const count = (type: string, seat: number): number =>
    watcher.events.filter((event) => event.type === type && 'seat' in event && event.seat === seat)
      .length;
  expect([count('timed-out', 0), count('order-roll', 0), count('order-roll', 1)]).toEqual([
    1, 1, 1,
  ]);
  expect(ann.events.slice(0, 3)).toEqual(watcher.events.slice(0, 3));
});

test('24 who tap quick match at once on two nodes fill six tables', async () => {
  const guests = await Promise.all(
    Array.from({ length: 24 }, (_, index) => clientsAt(index % 2 ? one : other).guest()),
  );
  const seated = await Promise.all(
    guests.map(({ api }, index) => api.quickMatch('snakes', `Guest ${index}`)),
  );
  const codes = [...new Set(seated.map(({ code }) => code))];
  const { api } = await clientsAt(stack).guest();
  const tables = await Promise.all(codes.map((code) => api.room(code)));
  expect(tables.map(({ names }) => names.length)).toEqual([4, 4, 4, 4, 4, 4]);
  expect(new Set(tables.flatMap(({ names }) => names)).size).toBe(24);
});

test('both nodes deal one daily, give a guest one try, and keep one table of standings', async () => {
  const { api, token } = await clientsAt(one).guest();
  const apis = [api, createApi(other.url, token)];
  const { today } = await api.request<DailyArchive>('GET', '/api/dailies');
  const path = `/api/dailies/${today}`;
  const [here, there] = await Promise.all(
    apis.map((each) => each.request<StartedRoom>('POST', `${path}/play`, { name: 'Ann' })),
  );
  expect(there).toEqual(here);

  const ann = await clientsAt(other).connect(here?.code ?? '', token);
  await ann.must(ann.moveCommand({ type: 'give-up' }));
  const [first, second] = await Promise.all(apis.map((each) => each.request<Daily>('GET', path)));
  expect(first).toMatchObject({ yours: { score: 0 }, standings: { players: 1 }, solution: {} });
  expect(second).toEqual(first);
});

test('a guest that deletes itself on one node is cut off on the other', async () => {
  const [, bob] = await matchBetween(stack.nodes, 'snakes');
  await createApi(one.url, bob.token).request('DELETE', '/api/me');
  await bob.until(({ socket }) => socket.disconnected);
  await expect(clientsAt(other).connect(bob.code, bob.token)).rejects.toMatchObject({
    data: { code: 'unauthorized' },
  });
});

test('an alert is sent once, under one key, and not to someone who looks on the other node', async () => {
  const both = await matchBetween(stack.nodes, 'words');
  const [ann, bob] = both;
  await createApi(other.url, ann.token).request('POST', '/api/me/push', push.subscribe('ann'));
  await createApi(one.url, bob.token).request('POST', '/api/me/push', push.subscribe('bob'));

  for (const looking of [true, false]) {
    // A node's messages keep their order, so whoever has heard the emote knows who is looking.
    const heard = ann.talk.length + both.length;
    for (const device of both) {
      await device.must({ type: 'attention', looking });
      await device.must({ type: 'emote', emote: 'wave' });
    }
    for (const device of both) await device.until(({ talk }) => talk.length === heard);
    for (const device of both) await device.must(device.moveCommand({ type: 'give-up' }));
    for (const device of both) await device.must({ type: 'rematch' });
    await allCaughtUp(both);
  }

  const { publicKey } = await createApi(one.url).request<{ publicKey: string }>('GET', '/api/push');
  await expect
    .poll(() => push.deliveries.map(({ to, alert }) => `${to}: ${alert.title}`).toSorted())
    .toEqual(['ann: Your turn', 'bob: Rematch?', 'bob: Your turn']);
  expect(push.deliveries.map(({ signedBy }) => signedBy)).toEqual(Array(3).fill(publicKey));
});

test('a killed node says no goodbye, and its players come to show as away', async () => {
  const [ann] = await matchBetween(stack.nodes, 'snakes');
  await ann.until(({ presence }) => presence.away.length === 0);
  await other.stop('SIGKILL');
  await ann.until(({ presence }) => presence.away.length > 0);
  expect(ann.presence.away).toEqual([1]);
  await other.start();
});
