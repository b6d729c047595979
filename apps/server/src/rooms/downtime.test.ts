import { openSqlite, StoreError, type Store } from '@tumbletile/store';
import { scratchFolder } from '@tumbletile/store/testing';
import { pino } from 'pino';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { featureTables } from '../feature-tables.ts';
import { serverForTest } from '../testing/server-for-test.ts';
import { ManualClock, startTestServer, type TestServer } from '../testing/index.ts';
import { linkedPeers } from '../testing/linked-peers.ts';

const logger = pino({ level: 'silent' });
const [HOUR, DAY] = [3_600_000, 86_400_000];
const DRAW = { type: 'draw' };

async function storeForTest(): Promise<Store> {
  const store = await openSqlite(scratchFolder(), featureTables());
  onTestFinished(() => store.close());
  return store;
}

async function race(server: TestServer) {
  return (await server.match('words', ['Ann', 'Bob'], { matchSeconds: 60 }))[0]!;
}

async function classRound(server: TestServer) {
  const teacher = await server.host('words', { classroom: true, matchSeconds: 60 });
  const pupil = await server.connect(teacher.code);
  await pupil.must({ type: 'sit', name: 'Ann' });
  await teacher.must({ type: 'start' });
  return pupil;
}

async function emptied(server: TestServer, code: string) {
  server.closeDevices();
  await expect.poll(() => server.connectionsTo(code)).toEqual([]);
}

/** Lets time pass, until the store has been told that the room's clock was running. */
async function runFor(ms: number, clock: ManualClock, store: Store, code: string) {
  clock.advance(ms);
  await expect.poll(async () => (await store.rooms.read(code))?.usedAt).toBe(clock.now());
  // A read can see a write before its writer is answered, and only then is the next heartbeat set.
  await store.rooms.touch([], clock.now());
}

describe.each([race, classRound].map((begin) => ({ begin })))('$begin.name', ({ begin }) => {
  test.each([
    { down: 60_000, when: 'a minute later' },
    { down: 3000, when: 'at once' },
    { down: -HOUR, when: 'with its clock an hour back' },
  ])('goes on with the time it had, when the server restarts $when', async ({ down }) => {
    const [store, clock] = [await storeForTest(), new ManualClock()];
    const first = await startTestServer({ store, clock, logger });
    const { code, token } = await begin(first);
    clock.advance(19_500);
    await first.close();

    const later = await serverForTest({
      store,
      logger,
      clock: new ManualClock(clock.now() + down),
    });
    const back = await later.server.connect(code, token);
    expect(back.room).toMatchObject({ phase: 'playing', clock: { msLeft: 40_500 } });
    await back.must(back.moveCommand(DRAW));
  });
});

describe('a race', () => {
  test('is charged for a closed tab, and not for the crashes that follow', async () => {
    const store = await storeForTest();
    const { server, clock } = await serverForTest({ store, logger });
    const { code, token } = await race(server);
    await emptied(server, code);
    await runFor(20_000, clock, store, code);
    expect(server.services.rooms.awake.size).toBe(0);

    // The first server's clock stands still from here on, as if it had been killed.
    const between = { store, logger, clock: new ManualClock(clock.now() + HOUR) };
    await (await startTestServer(between)).close();
    const last = await serverForTest({ store, logger, clock: new ManualClock(clock.now() + DAY) });
    expect((await last.server.connect(code, token)).room.clock!.msLeft).toBe(40_000);
  });

  test('whose time ran out while the server was up is not brought back by a restart', async () => {
    const store = await storeForTest();
    const { server, clock } = await serverForTest({ store, logger });
    const { code, token } = await race(server);
    await emptied(server, code);
    await runFor(61_000, clock, store, code);
    const later = new ManualClock(clock.now() + HOUR);
    const back = await (
      await serverForTest({ store, logger, clock: later })
    ).server.connect(code, token);
    await expect.poll(() => (later.advance(0), back.room.phase)).toBe('finished');
  });

  test('gets back the time for which moves could not be stored', async () => {
    const store = await storeForTest();
    const { server, clock } = await serverForTest({ store, logger });
    const [ann, idle] = [await race(server), await race(server)];
    await runFor(10_000, clock, store, ann.code);
    const full = vi.spyOn(store.rooms, 'commit').mockRejectedValue(new StoreError('It is full.'));
    expect(await ann.move(DRAW)).toMatchObject({ code: 'unavailable' });
    clock.advance(120_000);
    expect(await ann.move(DRAW)).toMatchObject({ code: 'unavailable' });

    full.mockRestore();
    await ann.must(ann.moveCommand(DRAW));
    await idle.settle();
    for (const { code, token } of [ann, idle]) {
      const { room } = await server.connect(code, token);
      expect(room).toMatchObject({ phase: 'playing', clock: { msLeft: 50_000 } });
    }
  });

  test('that is asleep gets back the time for which the store did not answer', async () => {
    const store = await storeForTest();
    const { server, clock } = await serverForTest({ store, logger });
    const { code, token } = await race(server);
    await emptied(server, code);
    await runFor(10_000, clock, store, code);
    const down = vi.spyOn(store.rooms, 'seqs').mockRejectedValue(new StoreError('It is down.'));
    clock.advance(2000);
    await expect.poll(() => down.mock.settledResults).toHaveLength(1);
    down.mockRestore();
    await runFor(300_000, clock, store, code);
    expect((await server.connect(code, token)).room.clock!.msLeft).toBe(48_000);
  });

  test('keeps its time as the node that had it stops and another takes it over', async () => {
    const [store, [near, far]] = [await storeForTest(), linkedPeers()];
    const one = await serverForTest({ store, peers: near });
    const other = await serverForTest({ store, peers: far });
    const { code, token } = await race(one.server);
    await runFor(20_000, one.clock, store, code);
    other.clock.advance(21_000);
    expect((await other.server.connect(code, token)).room.clock!.msLeft).toBe(39_000);
  });
});

describe.each([
  { jump: -HOUR, way: 'an hour back' },
  { jump: -40 * DAY, way: '40 days back' },
  { jump: 730 * DAY, way: 'two years ahead' },
])('when the clock is set $way', ({ jump }) => {
  test('a race keeps its time, awake or asleep', async () => {
    const store = await storeForTest();
    const { server, clock } = await serverForTest({ store, logger });
    const asleep = await race(server);
    await emptied(server, asleep.code);
    const awake = await race(server);
    await runFor(10_000, clock, store, asleep.code);
    clock.jump(jump);
    await awake.must(awake.moveCommand(DRAW));
    for (const { code, token } of [awake, asleep])
      expect((await server.connect(code, token)).room.clock!.msLeft).toBe(50_000);
    clock.advance(50_000);
    await awake.until(({ room }) => room.phase === 'finished');
  });

  test('a bot moves, and no timer is set that would fire at once for being too long', async () => {
    const { server, clock } = await serverForTest({ logger });
    const [ann] = await server.lobby('snakes', ['Ann']);
    for (const type of ['add-bot', 'start']) await ann!.must({ type });
    await ann!.move({ type: 'roll' });
    const timers = vi.spyOn(clock, 'after');
    clock.jump(jump);
    await expect.poll(() => (clock.advance(1000), ann!.room.moves[1])).toBeGreaterThan(0);
    expect(Math.max(...timers.mock.calls.map(([ms]) => ms))).toBeLessThan(2 ** 31);
  });

  test('no turn is lost, and an absent host keeps the role for the usual while', async () => {
    const { server, clock } = await serverForTest({ logger });
    const [ann, bob] = await server.match('snakes', ['Ann', 'Bob'], { turnSeconds: 30 });
    ann!.close();
    await bob!.until(({ presence }) => presence.hostAway);
    clock.jump(jump);
    await bob!.settle();
    clock.advance(19_000);
    await bob!.settle();
    expect(bob!.room).toMatchObject({ moves: [0, 0], you: { host: false } });
    clock.advance(1000);
    await bob!.until(({ room }) => room.you.host);
    clock.advance(10_000);
    await bob!.until(({ room }) => room.moves[0] === 1);
  });

  test('an empty room still leaves memory', async () => {
    const { server, clock } = await serverForTest({ logger });
    await emptied(server, (await server.host('snakes')).code);
    clock.jump(jump);
    await expect.poll(() => (clock.advance(5000), server.services.rooms.awake.size)).toBe(0);
  });
});

test.each([
  { others: 'are playing on the first', leave: false, msLeft: 4000 },
  { others: 'have all gone', leave: true, msLeft: 10_000 },
])('a second node’s first connection, when the others $others, sees $msLeft ms', async (given) => {
  const [near, far] = linkedPeers();
  const one = await serverForTest({ peers: near });
  const other = await serverForTest({ peers: far, store: one.server.services.store });
  const [ann] = await one.server.match('snakes', ['Ann', 'Bob'], { turnSeconds: 10 });
  if (given.leave) await emptied(one.server, ann!.code);
  for (const { clock } of [one, other]) clock.advance(6000);
  expect((await other.server.connect(ann!.code)).room.clock!.msLeft).toBe(given.msLeft);
});
