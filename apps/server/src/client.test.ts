import { connect, createApi, type ConnectOptions } from '@tumbletile/client';
import { NO_RATE_LIMITS } from '@tumbletile/server-kit';
import type { WordsView } from '@tumbletile/words/rules';
import { expect, onTestFinished, test } from 'vitest';
import { serverForTest } from './testing/server-for-test.ts';
import { ManualClock, startRelay, type TestOptions } from './testing/index.ts';

const DRAW = { type: 'draw' };

function connectForTest(options: ConnectOptions) {
  const connection = connect<unknown, WordsView>(options);
  onTestFinished(() => connection.close());
  return connection;
}

/** Ann races Bob through a link that can be broken, and her device's clock is in the test's hands. */
async function race(options?: TestOptions) {
  const { server, clock } = await serverForTest(options);
  const [seated, bob] = await server.match<WordsView>('words', ['Ann', 'Bob']);
  seated!.close();
  const relay = await startRelay(server.url);
  onTestFinished(() => relay.close());
  const device = new ManualClock();
  const ann = connectForTest({
    server: relay.url,
    code: seated!.code,
    token: seated!.token,
    after: (ms, task) => device.after(ms, task),
  });
  await ann.until();
  return { server, clock, relay, device, ann, bob: bob! };
}

test('numbers moves that are made without waiting, and shows them as pending until the room does', async () => {
  const { ann } = await race();
  const answers = Promise.all([ann.move(0, DRAW), ann.move(0, DRAW), ann.move(0, DRAW)]);
  expect(ann.pending).toHaveLength(3);
  expect(await answers).toEqual([{ ok: true }, { ok: true }, { ok: true }]);
  expect([ann.pending, ann.room!.moves]).toEqual([[], [3, 0]]);
});

test('drops the moves queued behind a refused one', async () => {
  const { ann } = await race();
  const answers = await Promise.all([ann.move(0, { type: 'score' }), ann.move(0, DRAW)]);
  expect(answers).toMatchObject([{ code: 'illegal-move' }, { code: 'illegal-move' }]);
  expect(await ann.move(0, DRAW)).toEqual({ ok: true });
  expect(ann.room!.moves).toEqual([1, 0]);
});

test.each(['from-server', 'both'] as const)(
  'a move on a link silent in direction %s is resent and counts once',
  async (direction) => {
    const { relay, device, ann, bob } = await race();
    relay.silence(direction);
    const answer = ann.move(0, DRAW);
    device.advance(4000);
    device.advance(4000);
    expect(ann.status).toBe('reconnecting');
    expect(await answer).toEqual({ ok: true });
    await bob.settle();
    expect([ann.status, bob.room.moves]).toEqual(['live', [1, 0]]);
  },
);

test('a command that counted before its answer was lost is not reported as refused', async () => {
  const { relay, device, ann, bob } = await race();
  relay.silence('from-server');
  const answer = ann.send({ type: 'remove', player: 1 });
  await bob.until(({ seat }) => seat < 0);
  device.advance(4000);
  device.advance(4000);
  expect(await answer).toEqual({ ok: true });
});

test('a device that wakes with a dead socket has the true state a second later', async () => {
  const { relay, device, ann, bob } = await race();
  relay.silence();
  await bob.move(DRAW);
  ann.resync();
  device.advance(1000);
  expect((await ann.until(({ moves }) => moves[1] === 1)).view!.boards[1]!.deckCount).toBe(29);
});

test('a WebSocket that drops while it takes over from polling is replaced without a wait for silence', async () => {
  const { server } = await serverForTest();
  const { code, token } = await server.host('snakes');
  const relay = await startRelay(server.url);
  onTestFinished(() => relay.close());
  const retriesOnly = (ms: number, task: () => void) => {
    const timer = ms <= 2000 ? setImmediate(task) : undefined;
    return () => clearImmediate(timer);
  };
  const dropped = relay.cutAfter('3probe');
  const ann = connectForTest({ server: relay.url, code, token, after: retriesOnly });
  await dropped;
  // The first may leave before the device has heard of the WebSocket.
  expect(await ann.send({ type: 'sync', seq: 0 })).toEqual({ ok: true });
  expect(await ann.send({ type: 'sync', seq: 0 })).toEqual({ ok: true });
});

test('holds its moves while it is rate-limited, and loses none', async () => {
  const { clock, device, ann } = await race({
    limits: { ...NO_RATE_LIMITS, commands: { burst: 3, perSecond: 3 } },
  });
  const answers = Promise.all([1, 2, 3, 4, 5].map(() => ann.move(0, DRAW)));
  await expect.poll(() => (clock.advance(500), device.advance(500), ann.room!.moves[0])).toBe(5);
  await expect.poll(() => (clock.advance(500), device.advance(500), ann.status)).toBe('live');
  expect((await answers).every(({ ok }) => ok)).toBe(true);
});

test('tries again after a refusal that is not final, and not after one that is', async () => {
  const { server } = await serverForTest({ limits: { ...NO_RATE_LIMITS, connectionsPerNode: 1 } });
  const { code, token } = await server.host('snakes');
  const retries: number[] = [];
  const after = (ms: number, task: () => void) => {
    const timer = setTimeout(task, ms);
    if (ms <= 2000 && retries.push(ms) === 1) server.closeDevices();
    return () => clearTimeout(timer);
  };
  const patient = connectForTest({ server: server.url, code, token, after });
  const reasons: string[] = [];
  patient.on('turned-away', ({ code }) => reasons.push(code));
  expect((await patient.until()).you.host).toBe(true);
  expect(reasons[0]).toBe('rate-limited');
  patient.close();

  const lost = connectForTest({ server: server.url, code: 'C2C2C2', token });
  await expect(lost.until()).rejects.toThrow('There is no room');
  expect(lost.status).toBe('closed');
});

test('says so when no server answers', async () => {
  const { relay } = await race();
  relay.cut();
  const gone = await startRelay(relay.url);
  await gone.close();
  await expect(createApi(gone.url).createGuest()).rejects.toMatchObject({ code: 'unavailable' });
});
