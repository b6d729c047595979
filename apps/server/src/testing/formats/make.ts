import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createApi } from '@tumbletile/client';
import { utcDate, type StartedRoom } from '@tumbletile/daily/rules';
import { backupSqlite, DAY, openPostgres } from '@tumbletile/store';
import type { WordsView } from '@tumbletile/words/rules';
import { featureTables } from '../../feature-tables.ts';
import {
  allCaughtUp,
  ManualClock,
  scratchFolder,
  spellWords,
  startTestServer,
  throwDice,
  type Device,
  type TestGuest,
} from '../index.ts';
import {
  DUMP_FILE,
  EXPECTATIONS_FILE,
  FIXTURES,
  type Expectations,
  type LastSeen,
} from './expectations.ts';

// npm run make:fixture -- format-3-sqlite
// npm run make:fixture -- format-3-postgres URL_OF_AN_EMPTY_DATABASE
const [name, url] = process.argv.slice(2);
if (!name) throw new Error('Give the fixture a name, such as format-3-sqlite.');

const NAMES = ['Ann', 'Zoë'];
const LIST = ['WHALE', 'ZORBLE', 'OTTER', 'QUIXY'];
const clock = new ManualClock();
const data = scratchFolder();
const store = url ? await openPostgres(url, featureTables()) : undefined;
const server = await startTestServer({ clock, data, store });
const answers: NonNullable<Expectations['more']>['answers'] = [];

async function recordAnswer(path: string, token: string): Promise<void> {
  answers.push({ path, token, body: await createApi(server.url, token).request('GET', path) });
}

function lastSeen({ code, token, room, events }: Device): LastSeen {
  const { seq, phase, moves, commitment, view, you } = room;
  return { code, token, room: { seq, phase, moves, commitment, view, you }, events };
}

async function startDaily({ api, token }: TestGuest): Promise<Device> {
  const path = `/api/dailies/${utcDate(clock.now())}/play`;
  const { code } = await api.request<StartedRoom>('POST', path, { name: 'Ann' });
  return server.connect(code, token);
}

async function streak(): Promise<string> {
  const guest = await server.guest();
  for (const wait of [0, DAY]) {
    clock.advance(wait);
    const device = await startDaily(guest);
    await device.must(device.moveCommand({ type: 'give-up' }));
  }
  await recordAnswer(`/api/dailies/${utcDate(clock.now())}`, guest.token);
  return guest.token;
}

async function daily(): Promise<LastSeen[]> {
  const device = await startDaily(await server.guest());
  await device.must(device.moveCommand({ type: 'draw' }));
  return [lastSeen(device)];
}

async function challenge(): Promise<void> {
  const [device] = await server.match('words', ['Ann']);
  if (!device) throw new Error('No one was seated.');
  await device.must(device.moveCommand({ type: 'give-up' }));
  const { api, token } = await server.guest();
  const replay = `/api/replays/${device.room.replay}`;
  const { id } = await api.request<{ id: string }>('POST', `${replay}/challenges`, {});
  for (const path of [replay, `/api/challenges/${id}`]) await recordAnswer(path, token);
}

async function lesson(): Promise<LastSeen[]> {
  const teacher = await server.host<WordsView>('words', { classroom: true, list: LIST, tiles: 11 });
  const pupils = await Promise.all(NAMES.map(() => server.connect<WordsView>(teacher.code)));
  for (const [seat, pupil] of pupils.entries())
    await pupil.must({ type: 'sit', name: NAMES[seat] ?? '' });
  const tell = async (type: 'start' | 'stop'): Promise<void> => {
    await teacher.must({ type });
    await allCaughtUp([teacher, ...pupils]);
  };
  for (const [round, pupil] of pupils.entries()) {
    await tell('start');
    await spellWords(pupil, LIST.slice(2 * round, 2 * round + 2));
    await tell('stop');
  }
  await tell('start');

  const api = createApi(server.url, teacher.token);
  const list = { title: 'Zoë’s words', words: LIST };
  const { id } = await api.request<{ id: string }>('POST', '/api/lists', list);
  for (const path of ['/api/lists', `/api/lists/${id}`, `/api/rooms/${teacher.code}/results`])
    await recordAnswer(path, teacher.token);
  return [teacher, ...pupils].map(lastSeen);
}

async function homework(
  teacher: TestGuest,
): Promise<{ seen: LastSeen[]; key: string; token: string }> {
  const post = <Body>(path: string, body: object): Promise<Body> =>
    teacher.api.request('POST', path, body);
  const { id, pupils } = await post<{ id: string; pupils: { key: string }[] }>('/api/classes', {
    title: 'Year 3',
    pupils: NAMES,
  });
  const set = await post<{ id: string }>(`/api/classes/${id}/assignments`, { list: LIST });
  const key = pupils[0]?.key ?? '';
  const { token } = await post<{ token: string }>('/api/pupils/claim', { key });
  async function nextRound(): Promise<Device> {
    const path = `/api/assignments/${set.id}/play`;
    const { code } = await createApi(server.url, token).request<StartedRoom>('POST', path);
    return server.connect(code, token);
  }
  const first = await nextRound();
  await first.must(first.moveCommand({ type: 'draw' }));
  await first.must(first.moveCommand({ type: 'give-up' }));
  const seen = [lastSeen(await nextRound())];
  await recordAnswer(`/api/classes/${id}/progress`, teacher.token);
  return { seen, key, token };
}

async function returning(regular: string): Promise<Expectations['returning']> {
  const api = createApi(server.url, regular);
  const group = await api.request<{ id: string }>('POST', '/api/groups', {
    title: 'Home',
    name: 'Ann',
  });
  await recordAnswer(`/api/groups/${group.id}?date=${utcDate(clock.now())}`, regular);
  const { key } = await api.request<{ key: string }>('POST', '/api/me/recovery-key');

  const players = await server.lobby('snakes', NAMES, { board: 'short' });
  for (const command of [
    { type: 'settings', leisurely: true },
    { type: 'start' },
    { type: 'chat', text: 'Tomorrow!' },
  ])
    await players[0]?.must(command);
  await allCaughtUp(players);
  await throwDice(players, 4);

  const { seen, ...card } = await homework(await server.guest());
  return {
    leisurely: players.map(lastSeen),
    spanish: await words({ language: 'es' }),
    homework: seen,
    keys: [
      { path: '/api/recoveries', key, token: regular },
      { path: '/api/pupils/claim', ...card },
    ],
  };
}

/** Statements that name no schema, so that a test can run them in one of its own. */
function dump(url: string): string {
  const flags = ['--inserts', '--no-owner', '--no-privileges'];
  return execFileSync('pg_dump', [...flags, url], { encoding: 'utf8' })
    .replace(/^((--|\\|SET |SELECT pg_catalog\.set_config).*)?\n/gm, '')
    .replaceAll('public.', '');
}

async function snakes(throws: number): Promise<LastSeen[]> {
  const devices = await server.match('snakes', NAMES);
  await throwDice(devices, throws);
  return devices.map(lastSeen);
}

async function words(options?: object): Promise<LastSeen[]> {
  const devices = await server.match('words', NAMES, options);
  for (const device of devices) {
    for (const move of [{ type: 'draw' }, { type: 'place', at: 'end' }, { type: 'draw' }]) {
      await device.must(device.moveCommand(move));
    }
  }
  await allCaughtUp(devices);
  return devices.map(lastSeen);
}

try {
  const regular = await streak();
  const lobby = (await server.lobby('snakes', NAMES)).map(lastSeen);
  const rooms = {
    lobby,
    snakes: await snakes(8),
    words: await words(),
    finished: await snakes(Infinity),
  };
  await challenge();
  const more = { daily: await daily(), lesson: await lesson(), answers };
  const expectations: Expectations = {
    now: clock.now(),
    rooms,
    regular,
    more,
    returning: await returning(regular),
  };

  const folder = join(FIXTURES, name);
  mkdirSync(folder);
  writeFileSync(join(folder, EXPECTATIONS_FILE), `${JSON.stringify(expectations)}\n`);
  if (url) writeFileSync(join(folder, DUMP_FILE), dump(url));
  else await backupSqlite(data, join(folder, 'tumbletile.db'));
} finally {
  await server.close();
  await store?.close();
  rmSync(data, { recursive: true });
}
