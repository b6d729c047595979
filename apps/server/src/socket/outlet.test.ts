import type { Update } from '@tumbletile/protocol';
import { expect, test } from 'vitest';
import { serverForTest } from '../testing/fixture.ts';
import { Parcel } from './outlet.ts';

/** An update whose socket.io packet has this many bytes, two of them in one character. */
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
  socket!.onAnyOutgoing((_, update) => queued.push(update.seq));
  return { device, socket: socket!, queued };
}

test.each([
  { transport: 'websocket', throughSocketIo: [65_536] },
  { transport: 'polling', throughSocketIo: [125, 126, 127, 65_535, 65_536] },
] as const)(
  'over $transport, updates of every header size arrive whole',
  async ({ transport, throughSocketIo }) => {
    const { device, socket, queued } = await connected(transport);
    for (const update of [125, 126, 127, 65_535, 65_536].map(updateOf)) {
      new Parcel(update).sendTo(socket);
      await device.until(({ room }) => room.seq === update.seq);
      expect(device.updates.at(-1)).toEqual(update);
    }
    expect(queued).toEqual(throughSocketIo);
  },
);

test('an update never overtakes one that socket.io still holds', async () => {
  const { device, socket } = await connected('websocket');
  const updates = [100, 101, 102, 103, 104, 105].map(updateOf);
  for (const update of updates) {
    if ([102, 103].includes(update.seq)) socket.emit('update', update);
    else new Parcel(update).sendTo(socket, true);
  }
  await device.until((heard) => heard.updates.length > updates.length);
  expect(device.updates.slice(1)).toEqual(updates);
});
