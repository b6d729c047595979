import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createApi } from '@tumbletile/client';
import { findDiscrepancy, type Replay } from '@tumbletile/engine';
import type { DailyArchive } from '@tumbletile/daily/rules';
import { copyToPostgres, openPostgres, openSqlite, type Store } from '@tumbletile/store';
import { createSchema, execute, SERVER_URL } from '@tumbletile/store/testing';
import { beforeAll, describe, expect, test } from 'vitest';
import { featureTables } from '../../feature-tables.ts';
import {
  allCaughtUp,
  ManualClock,
  scratchFolder,
  startTestServer,
  throwDice,
  type Device,
  type TestServer,
} from '../index.ts';
import {
  DUMP_FILE,
  EXPECTATIONS_FILE,
  FIXTURES,
  type Expectations,
  type LastSeen,
} from './expectations.ts';

type Cleanups = (() => unknown)[];

async function emptyDatabase(cleanups: Cleanups): Promise<string> {
  const { url, drop } = await createSchema();
  cleanups.push(drop);
  return url;
}

function copyOf(name: string, cleanups: Cleanups): string {
  const data = scratchFolder();
  cleanups.push(() => rmSync(data, { recursive: true }));
  cpSync(join(FIXTURES, name), data, { recursive: true });
  return data;
}

const WAYS = {
  opened: (name, cleanups) => openSqlite(copyOf(name, cleanups), featureTables()),
  async 'moved to PostgreSQL'(name, cleanups) {
    const url = await emptyDatabase(cleanups);
    await copyToPostgres(copyOf(name, cleanups), url, featureTables());
    return openPostgres(url, featureTables());
  },
  async restored(name, cleanups) {
    const url = await emptyDatabase(cleanups);
    await execute(url, readFileSync(join(FIXTURES, name, DUMP_FILE), 'utf8'));
    return openPostgres(url, featureTables());
  },
} satisfies Record<string, (name: string, cleanups: Cleanups) => Promise<Store>>;

const CASES = readdirSync(FIXTURES).flatMap((name) => {
  const ways = existsSync(join(FIXTURES, name, DUMP_FILE))
    ? (['restored'] as const)
    : (['opened', 'moved to PostgreSQL'] as const);
  // PostgreSQL is there under `npm run test:cluster`.
  return ways.filter((way) => way === 'opened' || SERVER_URL).map((way) => ({ name, way }));
});

// A failure here means that an upgrade would lose someone's games. Mend the code, never the fixture.
describe.each(CASES)('$name, $way,', ({ name, way }) => {
  const { now, rooms, regular, more, returning } = JSON.parse(
    readFileSync(join(FIXTURES, name, EXPECTATIONS_FILE), 'utf8'),
  ) as Expectations;
  let server: TestServer;
  beforeAll(async () => {
    const cleanups: Cleanups = [];
    const store = await WAYS[way](name, cleanups);
    await store.sweep(now);
    server = await startTestServer({ store, clock: new ManualClock(now) });
    return async () => {
      await server.close();
      await store.close();
      for (const cleanup of cleanups) await cleanup();
    };
  });

  /** Connects a room's players, who must find all that they last saw. */
  async function comeBack(seen: LastSeen[]): Promise<Device[]> {
    const devices = await Promise.all(seen.map(({ code, token }) => server.connect(code, token)));
    expect(
      devices.map(({ code, token, room, events }) => ({ code, token, room, events })),
    ).toMatchObject(seen);
    return devices;
  }

  async function expectGenuineReplay([device]: Device[]): Promise<void> {
    const api = createApi(server.url, device!.token);
    const replay = await api.request<Replay>('GET', `/api/rooms/${device!.code}/replay`);
    expect(replay.commitment).toBe(device!.room.commitment);
    expect(findDiscrepancy(replay, server.services.games.get(replay.game)!)).toBeNull();
  }

  test('has a lobby that starts', async () => {
    const devices = await comeBack(rooms.lobby);
    await devices[0]!.must({ type: 'start' });
    expect(devices[0]!.room).toMatchObject({
      phase: 'playing',
      seats: [{ name: 'Ann' }, { name: 'Zoë' }],
    });
  });

  test('has a match of Snakes and Ladders that its players find, and finish', async () => {
    const { code, token } = rooms.snakes[1]!;
    expect((await createApi(server.url, token).me()).rooms).toMatchObject([{ code }]);
    const devices = await comeBack(rooms.snakes);
    await throwDice(devices);
    await expectGenuineReplay(devices);
  });

  test('has a word race that plays on', async () => {
    const devices = await comeBack(rooms.words);
    for (const device of devices) {
      for (const move of [{ type: 'place', at: 'start' }, { type: 'draw' }, { type: 'give-up' }]) {
        await device.must(device.moveCommand(move));
      }
    }
    await expectGenuineReplay(devices);
  });

  test('has a finished match with its replay, and a rematch to come', async () => {
    const devices = await comeBack(rooms.finished);
    await expectGenuineReplay(devices);
    for (const device of devices) await device.must({ type: 'rematch' });
    await allCaughtUp(devices);
    expect(devices[0]!.room).toMatchObject({ phase: 'playing', match: 2 });
  });

  test('has a streak', async () => {
    const { streak } = await createApi(server.url, regular).request<DailyArchive>(
      'GET',
      '/api/dailies',
    );
    expect(streak).toEqual({ current: 2, longest: 2 });
  });

  if (!more) return;
  const get = <Body>(path: string, token: string) =>
    createApi(server.url, token).request<Body>('GET', path);

  test('has its standings, replay, challenge, saved list and class results', async () => {
    for (const { path, token, body } of more.answers) {
      expect(await get(path, token), path).toMatchObject(body);
    }
  });

  test('has a try at the daily that is scored when it ends', async () => {
    const [device] = await comeBack(more.daily);
    await device!.must(device!.moveCommand({ type: 'give-up' }));
    const { history } = await get<DailyArchive>('/api/dailies', device!.token);
    expect(history).toMatchObject([{ room: device!.code, score: 0 }]);
  });

  test('has a class in mid-round, whose results gain that round', async () => {
    const [teacher] = await comeBack(more.lesson);
    await teacher!.must({ type: 'stop' });
    expect(await get(`/api/rooms/${teacher!.code}/results`, teacher!.token)).toMatchObject({
      pupils: [{ name: 'Ann' }, { name: 'Zoë' }],
      rounds: [{ match: 1 }, { match: 2 }, { match: 3 }],
    });
  });

  if (!returning) return;

  test('has a leisurely match on the short board, with its chat', async () => {
    const devices = await comeBack(returning.leisurely);
    await expect.poll(() => devices[1]!.talk).toMatchObject([{ text: 'Tomorrow!' }]);
    await throwDice(devices);
    await expectGenuineReplay(devices);
  });

  test.each(['spanish', 'homework'] as const)('has a %s game that plays on', async (which) => {
    const devices = await comeBack(returning[which]);
    for (const device of devices) await device.must(device.moveCommand({ type: 'give-up' }));
    await expectGenuineReplay(devices);
  });

  test('has a recovery key and a pupil’s card that lead to their guests', async () => {
    const idOf = async (token: string) => (await createApi(server.url, token).me()).id;
    for (const { path, key, token } of returning.keys) {
      const fresh = await createApi(server.url).request<{ token: string }>('POST', path, { key });
      expect(await idOf(fresh.token)).toBe(await idOf(token));
    }
  });
});
