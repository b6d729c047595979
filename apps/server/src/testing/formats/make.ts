import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { utcDate, type StartedRoom } from '@tumbletile/daily/rules';
import { backupSqlite } from '@tumbletile/store';
import {
  allAt,
  ManualClock,
  scratchFolder,
  startTestServer,
  throwDice,
  type Device,
} from '../index.ts';
import { FIXTURES, KEEPSAKE_FILE, type Keepsake, type Memory } from './expectations.ts';

// Makes the fixture of the present format: npm run make:fixture -- format-2
const [name] = process.argv.slice(2);
if (!name) throw new Error('Give the fixture a name, such as format-2.');

const DAY = 24 * 60 * 60 * 1000;
const NAMES = ['Ann', 'Zoë'];
const clock = new ManualClock();
const data = scratchFolder();
const server = await startTestServer({ clock, data });

function memoryOf({ code, token, room, events }: Device): Memory {
  const { seq, phase, moves, commitment, view, you } = room;
  return { code, token, room: { seq, phase, moves, commitment, view, you }, events };
}

async function streak(): Promise<string> {
  const { api, token } = await server.guest();
  for (const wait of [0, DAY]) {
    clock.advance(wait);
    const path = `/api/dailies/${utcDate(clock.now())}/play`;
    const device = await server.connect(
      (await api.request<StartedRoom>('POST', path, { name: 'Ann' })).code,
      token,
    );
    await device.must(device.moveCommand({ type: 'give-up' }));
  }
  return token;
}

async function snakes(throws: number): Promise<Memory[]> {
  const devices = await server.match('snakes', NAMES);
  await throwDice(devices, throws);
  return devices.map(memoryOf);
}

async function words(): Promise<Memory[]> {
  const devices = await server.match('words', NAMES);
  for (const device of devices) {
    for (const move of [{ type: 'draw' }, { type: 'place', at: 'end' }, { type: 'draw' }]) {
      await device.must(device.moveCommand(move));
    }
  }
  await allAt(devices);
  return devices.map(memoryOf);
}

try {
  const regular = await streak();
  const lobby = (await server.lobby('snakes', NAMES)).map(memoryOf);
  const rooms = {
    lobby,
    snakes: await snakes(8),
    words: await words(),
    finished: await snakes(Infinity),
  };
  const keepsake: Keepsake = { now: clock.now(), rooms, regular };
  await backupSqlite(data, join(FIXTURES, name, 'tumbletile.db'));
  writeFileSync(join(FIXTURES, name, KEEPSAKE_FILE), `${JSON.stringify(keepsake)}\n`);
} finally {
  await server.close();
  rmSync(data, { recursive: true });
}
