import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createApi } from '@tumbletile/client';
import { findDiscrepancy, type Replay } from '@tumbletile/engine';
import type { DailyArchive } from '@tumbletile/daily/rules';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import {
  allAt,
  ManualClock,
  scratchFolder,
  startTestServer,
  throwDice,
  type Device,
  type TestServer,
} from '../index.ts';
import { FIXTURES, KEEPSAKE_FILE, type Keepsake, type Memory } from './expectations.ts';

// A failure here means that an upgrade would lose someone's games. Mend the code, never the fixture.
describe.each(readdirSync(FIXTURES))('a database of %s', (name) => {
  const { now, rooms, regular } = JSON.parse(
    readFileSync(join(FIXTURES, name, KEEPSAKE_FILE), 'utf8'),
  ) as Keepsake;
  let server: TestServer;
  let data: string;
  beforeAll(async () => {
    data = scratchFolder();
    cpSync(join(FIXTURES, name), data, { recursive: true });
    server = await startTestServer({ data, clock: new ManualClock(now) });
  });
  afterAll(async () => {
    await server.close();
    rmSync(data, { recursive: true });
  });

  /** Connects a room's players, who must find all that they last saw. */
  async function comeBack(memories: Memory[]): Promise<Device[]> {
    const devices = await Promise.all(
      memories.map(({ code, token }) => server.connect(code, token)),
    );
    expect(
      devices.map(({ code, token, room, events }) => ({ code, token, room, events })),
    ).toMatchObject(memories);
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
    await allAt(devices);
    expect(devices[0]!.room).toMatchObject({ phase: 'playing', match: 2 });
  });

  test('has a streak', async () => {
    const { streak } = await createApi(server.url, regular).request<DailyArchive>(
      'GET',
      '/api/dailies',
    );
    expect(streak).toEqual({ current: 2, longest: 2 });
  });
});
