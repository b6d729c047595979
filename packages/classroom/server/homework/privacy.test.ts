import { createApi } from '@tumbletile/client';
import { featureTables } from '@tumbletile/server';
import { ManualClock, spellWords, type TestServer } from '@tumbletile/server/testing';
import { DAY } from '@tumbletile/store';
import {
  coreQueries,
  filesHolding,
  onEachDatabase,
  scratchFolder,
} from '@tumbletile/store/testing';
import { expect, test } from 'vitest';
import { claim, clearDeck, openSchool, type School } from '../testing/school.ts';
import { refused, serve } from '../testing/serve.ts';
import { homeworkTables } from './tables.ts';

const [ANASTASIA, BARTHOLOMEW, TITLE] = ['Anastasia', 'Bartholomew', 'Kingfishers'];

/** Each pupil has finished a round, left one open, misspelt a word and played in a live lesson. */
async function busyClass(server: TestServer): Promise<School> {
  const school = await openSchool(server, [ANASTASIA, BARTHOLOMEW], TITLE);
  const { teacher, pupils, set } = school;
  const lists = [['whale'], ['otter']];
  const [done, open] = [await set(lists[0]!), await set(lists[1]!)];
  const spelling = await set(['said'], { mode: 'spelling' });
  const lesson = { classroom: true, list: ['MOUSY'] };
  const [played, waiting] = [
    await teacher.api.createRoom('words', lesson),
    await teacher.api.createRoom('words', lesson),
  ];
  const devices = [];
  for (const pupil of pupils) {
    await clearDeck(await pupil.enter(done));
    await pupil.enter(open);
    await pupil.spell(spelling, { SAID: [`SED${pupil.name}`] });
    const leaver = await server.connect(waiting.code, pupil.token);
    await leaver.must({ type: 'sit', name: pupil.name });
    await leaver.must({ type: 'leave' });
    devices.push(await server.connect<never>(played.code, pupil.token));
    await devices.at(-1)!.must({ type: 'sit', name: pupil.name });
  }
  await (await server.connect(played.code, teacher.token)).must({ type: 'start' });
  for (const device of devices) {
    await device.until(({ room }) => room.phase === 'playing');
    await spellWords(device, lesson.list);
  }
  return school;
}

async function rowCounts({ services: { store } }: TestServer): Promise<number[]> {
  const own = Object.keys(homeworkTables.tables);
  const tables = [...own, 'rooms', 'entries', 'replays'] as 'rooms'[];
  const rows = tables.map((table) => coreQueries(store).selectFrom(table).selectAll().execute());
  return [...new Set((await Promise.all(rows)).map(({ length }) => length))];
}

test('her rooms and replays are for her and her teachers alone, for good', async () => {
  const clock = new ManualClock();
  const server = await serve({ clock });
  const { teacher, pupils, set } = await openSchool(server, ['Amira', 'Ben']);
  const [amira, ben] = pupils;
  const device = await amira!.enter(await set(['whale']));
  await clearDeck(device);
  clock.advance(20 * DAY);
  const paths = [`rooms/${device.code}`, `replays/${device.room.replay}`];
  const stranger = (await openSchool(server, [])).teacher;

  for (const { api } of [amira!, teacher])
    for (const path of paths) expect(await api.request('GET', `/api/${path}`)).toBeDefined();
  for (const api of [ben!.api, stranger.api, createApi(server.url)]) {
    await refused(api.request('GET', `/api/${paths[0]}`), 'room-not-found');
    await refused(api.request('GET', `/api/${paths[1]}`), 'forbidden');
    await refused(api.request('GET', `/api/${paths[1]}/review?seat=0`), 'forbidden');
  }
  await expect(server.connect(device.code, ben!.token)).rejects.toThrow('no room with that code');
});

test('a pupil cannot read her class, start things, or move or delete herself', async () => {
  const server = await serve();
  const { id, pupils, teacher, set } = await openSchool(server, ['Amira']);
  for (const [method, path] of [
    ['GET', `classes/${id}`],
    ['GET', `classes/${id}/progress`],
    ['GET', `classes/${id}/term`],
    ['POST', 'classes'],
    ['POST', 'me/transfers'],
    ['POST', 'me/recovery-key'],
    ['DELETE', 'me'],
  ] as const)
    await refused(pupils[0]!.api.request(method, `/api/${path}`), 'forbidden');

  const homework = await set(['whale']);
  const other = await openSchool(server, ['Ben']);
  await refused(other.pupils[0]!.play(homework), 'not-found');
  await refused(teacher.api.request('POST', `/api/assignments/${homework}/play`), 'forbidden');
  await refused(other.teacher.api.request('GET', `/api/classes/${id}/progress`), 'not-found');
  await refused(other.call('POST', `/pupils/${pupils[0]!.id}/card`), 'not-found');
  await refused(other.call('DELETE', `/assignments/${homework}`), 'not-found');
});

test('an invitation lets in one colleague within a week, until her access is ended', async () => {
  const clock = new ManualClock();
  const server = await serve({ clock });
  const { id, call, pupils, set } = await openSchool(server, ['Amira']);
  const [colleague, latecomer] = [await server.guest(), await server.guest()];
  const path = `/api/classes/${id}`;
  const { code } = await pupils[0]!.enter(await set(['whale']));

  const stale = await call('POST', '/invite');
  clock.advance(8 * DAY);
  await refused(colleague.api.request('POST', `${path}/colleagues`, stale), 'not-found');
  const invite = await call('POST', '/invite');
  await call('POST', '/colleagues', invite);
  await colleague.api.request('POST', `${path}/colleagues`, invite);
  await refused(latecomer.api.request('POST', `${path}/colleagues`, invite), 'not-found');

  expect(await colleague.api.request('GET', path)).toMatchObject({ owner: false, colleagues: 1 });
  expect(await colleague.api.request('GET', `/api/rooms/${code}`)).toMatchObject({ code });
  await refused(colleague.api.request('DELETE', path), 'forbidden');
  await call('DELETE', '/colleagues');
  await refused(colleague.api.request('GET', `${path}/progress`), 'not-found');
  await refused(colleague.api.request('GET', `/api/rooms/${code}`), 'room-not-found');
});

test('deleting a pupil, and then the class, leaves nothing of them in the files', async () => {
  const data = scratchFolder();
  const server = await serve({ data });
  const { call, pupils } = await busyClass(server);
  const [gone, staying] = pupils;
  const onDisk = (...texts: string[]) => texts.filter((text) => filesHolding(data, text).length);
  const traces = (name: string): string[] => [name, `SED${name.toUpperCase()}`];
  const record = await staying!.words();
  expect(record.MOUSY?.state).toBe('known');
  expect(onDisk(...traces(ANASTASIA))).toHaveLength(2);

  await call('DELETE', `/pupils/${gone!.id}`);
  expect(onDisk(...traces(ANASTASIA), gone!.id)).toEqual([]);
  await refused(claim(server, gone!.key), 'not-found');
  await refused(gone!.api.request('GET', '/api/me'), 'unauthorized');
  expect(await staying!.words()).toEqual(record);

  await call('DELETE', '');
  expect(onDisk(...traces(BARTHOLOMEW), TITLE)).toEqual([]);
});

onEachDatabase(featureTables(), (open) => {
  test('a teacher who deletes herself takes her class, its rooms and its replays', async () => {
    const server = await serve({ store: await open() });
    const { teacher, pupils } = await busyClass(server);
    expect((await pupils[0]!.words()).MOUSY?.state).toBe('known');
    await teacher.api.request('DELETE', '/api/me');
    expect(await rowCounts(server)).toEqual([0]);
    await refused(pupils[0]!.api.request('GET', '/api/me'), 'unauthorized');
  });

  test('deleting homework takes its marks and its rooms, and no others', async () => {
    const { pupils, set, call } = await openSchool(await serve({ store: await open() }), ['Amira']);
    const amira = pupils[0]!;
    const [kept, deleted] = [await set(['whale']), await set(['élève'], { language: 'fr' })];
    const devices = [await amira.enter(kept), await amira.enter(deleted)];
    for (const device of devices) await clearDeck(device);
    await call('DELETE', `/assignments/${deleted}`);
    expect(Object.keys(await amira.words())).toEqual(['WHALE']);
    const replays = devices.map(({ room }) =>
      amira.api.request('GET', `/api/replays/${room.replay}`),
    );
    const outcomes = await Promise.allSettled(replays);
    expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected']);
  });

  test('a class lasts 400 days from its last use, by a pupil too, and keeps its teacher', async () => {
    const clock = new ManualClock();
    const server = await serve({ store: await open(), clock });
    const { pupils, call } = await busyClass(server);
    server.closeDevices();
    const after = (days: number): Promise<void> => {
      clock.jump(days * DAY);
      return server.services.store.sweep(clock.now());
    };
    await after(399);
    await pupils[0]!.api.request('GET', '/api/pupil');
    await after(399);
    expect(await call('GET', '')).toMatchObject({ title: TITLE });
    expect((await pupils[1]!.words()).WHALE?.state).toBe('known');
    await after(402);
    await refused(claim(server, pupils[0]!.key), 'not-found');
    expect(await rowCounts(server)).toEqual([0]);
  });
});
