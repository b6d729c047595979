import type { Update } from '@tumbletile/protocol';
import { SocketWriter, EncodedPacket, queueOf } from '@tumbletile/runtime';
import { expect, test } from 'vitest';
import { serverForTest } from '../testing/fixture.ts';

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
  const [socket] = server.services.rooms.awake.get(code)!.connections.keys();
  const queued: unknown[] = [];
  socket!.conn.on('packetCreate', ({ data }) => queued.push(data));
  const expectToHear = async (updates: Update[]) => {
    await device.until((heard) => heard.updates.length > updates.length);
    expect(device.updates.slice(1)).toEqual(updates);
  };
  return { device, outlet: new SocketWriter(socket!), queued, expectToHear };
}

const EVERY_HEADER = [125, 126, 127, 65_535, 65_536].map(updateOf);

test.each([
  { transport: 'websocket', held: false, throughQueue: 0 },
  { transport: 'websocket', held: true, throughQueue: 0 },
  { transport: 'polling', held: false, throughQueue: 5 },
  { transport: 'polling', held: true, throughQueue: 5 },
] as const)(
  'over $transport, updates of every header size arrive whole (held: $held)',
  async ({ transport, held, throughQueue }) => {
    const { outlet, queued, expectToHear } = await connected(transport);
    if (held) outlet.hold();
    for (const update of EVERY_HEADER) outlet.send(EncodedPacket.of(update));
    if (held) outlet.release();
    await expectToHear(EVERY_HEADER);
    expect(queued).toHaveLength(throughQueue);
  },
);

test('what socket.io sends takes the same way out, in its turn', async () => {
  const { outlet, queued, expectToHear } = await connected('websocket');
  const updates = [100, 101, 102].map(updateOf);
  outlet.hold();
  outlet.send(EncodedPacket.of(updates[0]!));
  outlet.socket.emit('update', updates[1]!);
  outlet.send(EncodedPacket.of(updates[2]!));
  outlet.release();
  await expectToHear(updates);
  expect(queued).toEqual([]);
});

test('an update never overtakes one that engine.io still holds', async () => {
  const { outlet, expectToHear } = await connected('websocket');
  const updates = [100, 101, 102, 103, 104, 105].map(updateOf);
  for (const update of updates) {
    const parcel = EncodedPacket.of(update);
    if ([102, 103].includes(update.seq)) outlet.socket.conn.send(parcel.packet);
    else outlet.send(parcel);
  }
  await expectToHear(updates);
});

test('a reader who lets the socket fill up gets every update, whole and in order', async () => {
  const { outlet, expectToHear } = await connected('websocket');
  const updates: Update[] = [];
  // The reader is in this process, so it reads nothing while this loop runs.
  while (queueOf(outlet.socket).length < 3) {
    updates.push(updateOf(300_000 + updates.length));
    outlet.send(EncodedPacket.of(updates.at(-1)!));
  }
  await expectToHear(updates);
});

test('a socket that has broken unnoticed is closed, and nothing throws', async () => {
  const { device, outlet } = await connected('websocket');
  const { ws } = device.socket.io.engine.transport as unknown as {
    ws: { _socket: { resetAndDestroy(): void } };
  };
  ws._socket.resetAndDestroy();
  for (const update of EVERY_HEADER) outlet.send(EncodedPacket.of(update));
  await expect.poll(() => outlet.socket.connected).toBe(false);
});
