import { featureTables } from '@tumbletile/server';
import { ManualClock, type TestServer } from '@tumbletile/server/testing';
import { DAY } from '@tumbletile/store';
import { coreQueries, onEachDatabase } from '@tumbletile/store/testing';
import { expect, test } from 'vitest';
import { busyClass, TITLE } from '../testing/busy-class.ts';
import { claim, clearDeck, openSchool } from '../testing/school.ts';
import { refused, serve } from '../testing/serve.ts';
import { homeworkTables } from './tables.ts';

async function rowCounts({ services: { store } }: TestServer): Promise<number[]> {
  const own = Object.keys(homeworkTables.tables);
  const tables = [...own, 'rooms', 'entries', 'replays'] as 'rooms'[];
  const rows = tables.map((table) => coreQueries(store).selectFrom(table).selectAll().execute());
  return [...new Set((await Promise.all(rows)).map(({ length }) => length))];
}

onEachDatabase(featureTables(), (open) => {
  test('a teacher who deletes herself takes her class, its rooms and its replays', async () => {
    const server = await serve({ store: await open() });
    const { teacher, pupils, call } = await busyClass(server);
    expect((await pupils[0]!.words()).MOUSY?.state).toBe('known');
    expect(await call('GET', '/term')).toMatchObject({ words: [{ word: 'SAID', missed: 2 }] });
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
