import type { Update } from '@tumbletile/protocol';
import { expect, test } from 'vitest';
import { serverForTest } from '../testing/server-for-test.ts';
import { queueOf } from './socket-connection.ts';

/** An update whose message has this many bytes, two of them in one character. */
function updateOf(bytes: number): Update {
  const padded = (count: number) => ({ seq: bytes, events: [{ type: `é${'x'.repeat(count)}` }] });
  return padded(bytes - Buffer.byteLength(`42["update",${JSON.stringify(padded(0))}]`));
}

async function connected(transport: 'websocket' | 'polling') {
  const { server } = await serverForTest();
  const { api, token } = await server.guest();
  const { code } = await api.createRoom('snakes');
  const device = await server.connect(code, token, { transports: [transport] });
  await device.settle();
  const connection = server.connectionsTo(code)[0]!;
  const { socket } = connection;
  const send = (body: Update) => connection.send({ name: 'update', body });
  const queued: unknown[] = [];
  socket.conn.on('packetCreate', ({ data }) => queued.push(data));
  const expectToHear = async (updates: Update[]) => {
    await device.until((heard) => heard.updates.length > updates.length);
    expect(device.updates.slice(1)).toEqual(updates);
  };
  return { device, socket, send, queued, expectToHear };
}

const EVERY_HEADER = [125, 126, 127, 65_535, 65_536].map(updateOf);

test.each([
  { transport: 'websocket', throughQueue: 0 },
  { transport: 'polling', throughQueue: 5 },
] as const)(
  'over $transport, updates of every header size arrive whole',
  async ({ transport, throughQueue }) => {
    const { send, queued, expectToHear } = await connected(transport);
    for (const update of EVERY_HEADER) send(update);
    await expectToHear(EVERY_HEADER);
    expect(queued).toHaveLength(throughQueue);
  },
);

test('an update never overtakes one that engine.io still holds', async () => {
  const { socket, send, expectToHear } = await connected('websocket');
  const updates = [100, 101, 102, 103, 104, 105].map(updateOf);
  for (const update of updates) {
    if ([102, 103].includes(update.seq)) socket.conn.send(`2${JSON.stringify(['update', update])}`);
    else send(update);
  }
  await expectToHear(updates);
});

test('an answer follows its update, and neither goes through engine.io’s queue', async () => {
  const { device, queued } = await connected('websocket');
  await device.must({ type: 'sit', name: 'Ann' });
  expect([device.room.seats.length, queued]).toEqual([1, []]);
});

test('a reader who lets the socket fill up gets every update, whole and in order', async () => {
  const { socket, send, expectToHear } = await connected('websocket');
  const updates: Update[] = [];
  // The reader is in this process, so it reads nothing while this loop runs.
  while (queueOf(socket).length < 3) {
    updates.push(updateOf(300_000 + updates.length));
    send(updates.at(-1)!);
  }
  await expectToHear(updates);
});

test('a socket that has broken unnoticed is closed, and nothing throws', async () => {
  const { device, socket, send } = await connected('websocket');
  const { ws } = device.socket.io.engine.transport as unknown as {
    ws: { _socket: { resetAndDestroy(): void } };
  };
  ws._socket.resetAndDestroy();
  for (const update of EVERY_HEADER) send(update);
  await expect.poll(() => socket.connected).toBe(false);
});
