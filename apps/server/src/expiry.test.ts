import { scratchFolder } from '@tumbletile/store/testing';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { SWEEP_EVERY_MS } from './expiry.ts';
import { serverForTest } from './testing/server-for-test.ts';
import { ManualClock, startTestServer, type TestServer } from './testing/index.ts';

const DAY = 24 * 60 * 60 * 1000;
const SWEEPS_A_DAY = DAY / SWEEP_EVERY_MS;
const START = new ManualClock().now();

test('a room that someone has open is not swept, however long it stands still', async () => {
  const { server, clock } = await serverForTest();
  const { api } = await server.guest();
  const abandoned = await api.createRoom('snakes');
  const { code } = await server.host('snakes');

  clock.advance(31 * DAY);
  const kept = async (): Promise<string[]> => [
    ...(await server.services.store.rooms.seqs([abandoned.code, code])).keys(),
  ];
  await expect.poll(kept).toEqual([code]);
});

/** A clock that knows when a sweep has ended, as that is when the next one is scheduled. */
class SweepClock extends ManualClock {
  #scheduled = (): void => undefined;

  override after(ms: number, task: () => void) {
    if (ms === SWEEP_EVERY_MS) this.#scheduled();
    return super.after(ms, task);
  }

  async sweep(times: number, first = SWEEP_EVERY_MS): Promise<void> {
    for (let done = 0; done < times; done++) {
      await new Promise<void>((resolve) => {
        this.#scheduled = resolve;
        this.advance(done === 0 ? first : SWEEP_EVERY_MS);
      });
    }
  }
}

async function startAt(time: number, data: string) {
  const clock = new SweepClock(time);
  const warnings: string[] = [];
  const logger = pino({ level: 'warn' }, { write: (line) => warnings.push(line) });
  const server = await startTestServer({ clock, data, logger });
  onTestFinished(() => server.close());
  const warned = () => warnings.some((line) => line.includes('If the clock is wrong'));
  return { server, clock, warned };
}

/** Stores a guest, a room, a replay and a list, and gives a way to count those that are left. */
async function storeOneOfEach(server: TestServer) {
  const [ann] = await server.match('words', ['Ann']);
  await ann!.must(ann!.moveCommand({ type: 'give-up' }));
  const { api, token } = await server.guest();
  const list = await api.request<{ id: string }>('POST', '/api/lists', { words: ['CAT', 'DOG'] });
  server.closeDevices();
  await expect.poll(() => server.services.rooms.awake.get(ann!.code)?.connections.size).toBe(0);

  const paths = ['me', `rooms/${ann!.code}`, `replays/${ann!.room.replay}`, `lists/${list.id}`];
  const headers = { authorization: `Bearer ${token}` };
  return async ({ url }: TestServer): Promise<number> => {
    const answers = await Promise.all(
      paths.map((path) => fetch(`${url}/api/${path}`, { headers })),
    );
    return answers.filter(({ ok }) => ok).length;
  };
}

test('a clock that leaps two years while the server runs deletes nothing, and is warned of', async () => {
  const { server, clock, warned } = await startAt(START, scratchFolder());
  const left = await storeOneOfEach(server);
  await clock.sweep(1);
  expect(warned()).toBe(false);
  await clock.sweep(3, 730 * DAY);
  expect(warned()).toBe(true);
  expect(await left(server)).toBe(4);
});

test('a start two years ahead deletes nothing, then or once the clock is right', async () => {
  const data = scratchFolder();
  const first = await startAt(START, data);
  const left = await storeOneOfEach(first.server);
  await first.server.close();

  const wrong = await startAt(START + 730 * DAY, data);
  await expect.poll(wrong.warned).toBe(true);
  await wrong.clock.sweep(3);
  await wrong.server.close();

  const right = await startAt(START + DAY, data);
  await right.clock.sweep(1);
  expect(right.warned()).toBe(false);
  expect(await left(right.server)).toBe(4);
});

test.each([
  { sweeps: SWEEPS_A_DAY - 1, kept: 4 },
  { sweeps: SWEEPS_A_DAY, kept: 0 },
])(
  '$sweeps sweeps after a leap, over two runs, $kept things are left',
  async ({ sweeps, kept }) => {
    const data = scratchFolder();
    const first = await startAt(START, data);
    const left = await storeOneOfEach(first.server);
    await first.clock.sweep(100, 730 * DAY);
    await first.server.close();

    const second = await startAt(first.clock.now(), data);
    await second.clock.sweep(sweeps - 100);
    expect(await left(second.server)).toBe(kept);
  },
);

test.each([40, 730])('what is stored while the clock is %i days behind is kept', async (days) => {
  const data = scratchFolder();
  const first = await startAt(START, data);
  await first.clock.sweep(1);
  await first.server.close();

  const wrong = await startAt(START - days * DAY, data);
  const left = await storeOneOfEach(wrong.server);
  await wrong.clock.sweep(2);
  expect(wrong.warned()).toBe(true);
  await wrong.clock.sweep(2, (days + 1) * DAY);
  expect(await left(wrong.server)).toBe(4);
});
