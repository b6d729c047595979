import { DEFAULT_LIMITS, NO_RATE_LIMITS, type Limits } from '@tumbletile/server-kit';
import { describe, expect, test, vi } from 'vitest';
import { serverForTest } from '../testing/server-for-test.ts';
import { commandDirectly, longMatch, type Device } from '../testing/index.ts';

const RATE_LIMITED = { code: 'rate-limited' };
const limitedTo = (limits: Partial<Limits>) =>
  serverForTest({ limits: { ...NO_RATE_LIMITS, ...limits } });
const perGuest = (limits: Partial<Limits['perGuest']>) =>
  limitedTo({ perGuest: { ...DEFAULT_LIMITS.perGuest!, ...limits } });
const wholesOf = ({ updates }: Device) => updates.filter(({ whole }) => whole).length;

describe('in a match of 5,000 moves', () => {
  test('590 stale syncs are all answered, with a few whole updates now and one later', async () => {
    const { server, clock } = await serverForTest({ limits: DEFAULT_LIMITS });
    const guest = await server.guest();
    const ann = await server.connect(await longMatch(server, guest, 5000), guest.token);
    await Promise.all(Array.from({ length: 590 }, () => ann.must({ type: 'sync', seq: 0 })));
    expect(wholesOf(ann)).toBe(3);
    await server.connect(ann.code, guest.token);
    clock.advance(1000);
    await ann.settle();
    expect(wholesOf(ann)).toBe(4);
  });

  test('a guest who connects again and again has to wait, and no one else does', async () => {
    const { server, clock } = await serverForTest({ limits: DEFAULT_LIMITS });
    const guest = await server.guest();
    const code = await longMatch(server, guest, 5000);
    const { token } = await server.guest();
    for (let times = 0; times < 4; times++) (await server.connect(code, token)).close();
    await expect(server.connect(code, token)).rejects.toMatchObject({ data: RATE_LIMITED });
    await server.connect(code, guest.token);
    clock.advance(1000);
    await server.connect(code, token);
  });

  test('without limits, a guest connects as often as they like', async () => {
    const { server } = await serverForTest();
    const guest = await server.guest();
    const code = await longMatch(server, guest, 5000);
    for (let times = 0; times < 8; times++)
      expect((await server.connect(code, guest.token)).room.moves).toEqual([5000]);
  });
});

describe('one guest', () => {
  test('has only so many connections, to only so many rooms', async () => {
    const { server } = await perGuest({ connections: 3, connectedRooms: 2 });
    const { api, token } = await server.guest();
    const [a, b, c] = await Promise.all([1, 2, 3].map(() => api.createRoom('snakes')));
    const refused = (code: string) =>
      expect(server.connect(code, token)).rejects.toMatchObject({ data: RATE_LIMITED });
    await server.connect(a!.code, token);
    const second = await server.connect(b!.code, token);
    await refused(c!.code);
    await server.connect(a!.code, token);
    await refused(a!.code);
    second.close();
    await expect.poll(() => server.connectionsTo(b!.code)).toEqual([]);
    await server.connect(c!.code, token);
  });

  test('has only so many unfinished games', async () => {
    const { server } = await perGuest({ unfinishedRooms: 2 });
    const { api, token } = await server.guest();
    const { code } = await api.createRoom('snakes');
    await api.quickMatch('snakes', 'Ann');
    await expect(api.createRoom('snakes')).rejects.toMatchObject({ code: 'forbidden' });
    await (await server.connect(code, token)).must({ type: 'leave' });
    await api.createRoom('snakes');
  });

  test('has only so many commands waiting while the store is slow', async () => {
    const { server } = await perGuest({ unanswered: 2 });
    const ann = await server.host('snakes');
    const { rooms } = server.services.store;
    const commit = rooms.commit.bind(rooms);
    let release = (): void => undefined;
    const released = new Promise<void>((resolve) => (release = resolve));
    vi.spyOn(rooms, 'commit').mockImplementation((writes) => released.then(() => commit(writes)));
    const waiting = [ann.must({ type: 'add-bot' }), ann.must({ type: 'add-bot' })];
    expect(await ann.send({ type: 'add-bot' })).toMatchObject(RATE_LIMITED);
    release();
    await Promise.all(waiting);
    await ann.must({ type: 'add-bot' });
  });

  test('is cut off for sending too much, whatever it is', async () => {
    const { server } = await limitedTo({ receivedBytes: { burst: 100_000, perSecond: 1000 } });
    const ann = await server.host('snakes');
    const bob = await server.connect(ann.code);
    bob.socket.emit('nonsense', 'x'.repeat(60_000));
    await bob.settle();
    bob.socket.emit('nonsense', 'x'.repeat(60_000));
    await bob.until(({ socket }) => socket.disconnected);
    await ann.settle();
  });
});

test('an address stores only so much, and may go on after a while', async () => {
  const { server, clock } = await limitedTo({ storedBytes: { burst: 1000, perSecond: 100 } });
  const [ann] = await server.match('words', ['Ann']);
  await expect.poll(() => ann!.move({ type: 'draw' })).toMatchObject(RATE_LIMITED);
  clock.advance(60_000);
  await ann!.must(ann!.moveCommand({ type: 'draw' }));
});

test('a chat line asks nothing of the store, and a read writes nothing', async () => {
  const { server } = await serverForTest();
  const ann = await server.host('snakes');
  const { rooms } = server.services.store;
  const [commit, seqs] = [vi.spyOn(rooms, 'commit'), vi.spyOn(rooms, 'seqs')];
  await ann.must({ type: 'chat', text: 'hi' });
  expect(seqs).not.toHaveBeenCalled();
  await ann.settle();
  expect(seqs).toHaveBeenCalledOnce();
  expect(commit).not.toHaveBeenCalled();
});

test('all who watch are sent one and the same update', async () => {
  const { server } = await serverForTest();
  const [ann] = await server.match('words', ['Ann']);
  await Promise.all([1, 2, 3].map(() => server.connect(ann!.code)));
  await ann!.settle();
  const sends = server.connectionsTo(ann!.code).map((connection) => vi.spyOn(connection, 'send'));
  await ann!.move({ type: 'draw' });
  expect(new Set(sends.map((send) => send.mock.calls[0]![0])).size).toBe(2);
});

test('a crowd hears of all who have come in one message', async () => {
  const { server, clock } = await serverForTest();
  const ann = await server.host('snakes');
  await Promise.all(Array.from({ length: 49 }, () => server.connect(ann.code)));
  await ann.settle();
  const heard = vi.fn();
  ann.socket.on('presence', heard);
  for (let more = 0; more < 5; more++) await server.connect(ann.code);
  clock.advance(500);
  await ann.until(({ presence }) => presence.watchers.length === 55);
  expect(heard).toHaveBeenCalledOnce();
});

test('waking a lobby reads a few entries, however often it has changed', async () => {
  const { server } = await serverForTest();
  const { id, api } = await server.guest();
  const { code } = await api.createRoom('snakes');
  await commandDirectly(server, code, [
    [id, { type: 'sit', name: 'Ann' }],
    ...Array.from(
      { length: 1000 },
      (_, n) => [id, { type: 'rename', player: 0, name: `A${n}` }] as const,
    ),
  ]);
  expect((await server.services.store.rooms.read(code))!.entries.length).toBeLessThan(100);
});
