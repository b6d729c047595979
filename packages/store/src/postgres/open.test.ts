import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { describe, expect, onTestFinished, test } from 'vitest';
import { copyToPostgres } from '../copy.ts';
import { StoreError } from '../error.ts';
import type { Store } from '../store.ts';
import { connectForTest, execute, scratchDatabase, SERVER_URL } from '../testing/postgres.ts';
import { openForTest, scratchFolder } from '../testing/sqlite.ts';
import { addNote, marksIn, notesIn, noteTables } from '../testing/notes.ts';
import { AWKWARD, match, NOW, write } from '../testing/samples.ts';
import { openPostgres } from './open.ts';

test.each(['', 'mysql://ann:hunter2@127.0.0.1/games', 'postgres://ann:hunter2#@127.0.0.1/games'])(
  '"%s" is refused without being repeated',
  async (url) => {
    await expect(openPostgres(url)).rejects.toThrow(
      /^The database URL should look like(?!.*hunter)/,
    );
  },
);

/** A way to the database whose open connections can be made to swallow everything. */
async function relayTo(target: string): Promise<{ url: string; silence(): void }> {
  const url = new URL(target);
  const { port, hostname } = url;
  const sockets: Socket[] = [];
  const relay = createServer((near) => {
    const far = connect(Number(port || 5432), hostname);
    near.pipe(far).pipe(near);
    sockets.push(...[near, far].map((socket) => socket.on('error', () => undefined)));
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  onTestFinished(() => {
    relay.close();
    for (const socket of sockets) socket.destroy();
  });
  url.host = `127.0.0.1:${(relay.address() as AddressInfo).port}`;
  return { url: url.href, silence: () => sockets.forEach((socket) => socket.unpipe()) };
}

describe.runIf(SERVER_URL)('on PostgreSQL', () => {
  test('nodes that start together on an empty database share one store', async () => {
    const url = await scratchDatabase();
    const stores = await Promise.all(Array.from({ length: 6 }, () => connectForTest(url)));
    const made = await Promise.all(stores.map((store) => store.rooms.create('A', '', [], NOW)));
    expect(made.filter(Boolean)).toHaveLength(1);
  });

  test('data from a newer version is refused', async () => {
    const url = await scratchDatabase();
    await connectForTest(url);
    await execute(url, 'insert into migrations values (999)');
    await expect(openPostgres(url)).rejects.toThrow(/newer Tumbletile \(format 999/);
  });

  test('a refusal names the host and never the password', async () => {
    const url = Object.assign(new URL(SERVER_URL), { username: 'stranger', password: 'hunter2' });
    const error = await openPostgres(url.href).catch((thrown: unknown) => thrown);
    expect(error).toBeInstanceOf(StoreError);
    expect(String(error)).toContain(url.host);
    expect(String(error)).not.toContain('hunter2');
  });

  test('a connection that falls silent fails its query, and is not used again', async () => {
    const relay = await relayTo(await scratchDatabase());
    const store = await connectForTest(relay.url);
    await store.ping();
    relay.silence();
    await expect(store.ping()).rejects.toThrow(StoreError);
    await expect(store.ping()).resolves.toBeUndefined();
  });

  test('a database that refuses writes is not ready until it takes them again', async () => {
    const url = await scratchDatabase();
    const store = await connectForTest(url);
    const tables = ['rooms', 'write_check'];
    for (const table of tables)
      await execute(url, `alter table ${table} add constraint full_disk check (false)`);
    await expect(store.rooms.create('A', '', [], NOW)).rejects.toThrow(StoreError);
    await expect(store.ping()).rejects.toThrow(StoreError);
    for (const table of tables)
      await execute(url, `alter table ${table} drop constraint full_disk`);
    await expect(store.ping()).resolves.toBeUndefined();
  });

  test('a SQLite folder is copied whole, and only into an empty database', async () => {
    const folder = scratchFolder();
    const source = await openForTest(folder, [noteTables]);
    await source.guests.create('ann', 'token', NOW);
    await source.guests.offerTransfer('ann', 'key', NOW + 1);
    await addNote(source, AWKWARD, 'ann', NOW);
    await source.sweepClock.set({ trusted: NOW });
    await source.openTables.replace('snakes', null, 'A');
    await source.rooms.create('A', 'A1', ['ann'], NOW);
    const entries = Array.from({ length: 1200 }, (_, index) => `${AWKWARD} ${index}`);
    const finished = [match('m')];
    const rows = [noteTables.insert('marks', { replay: 'm', guest: 'ann', mark: 7 })];
    await source.rooms.commit([write('A', 1, { entries, base: 3, finished, rows })]);

    const contents = (store: Store): Promise<unknown[]> =>
      Promise.all([
        store.guests.find('token', NOW),
        notesIn(store),
        marksIn(store),
        store.sweepClock.get(),
        store.openTables.get('snakes'),
        store.rooms.read('A'),
        store.rooms.of('ann', 9),
        store.replays.get('m'),
      ]);
    const before = await contents(source);
    const url = await scratchDatabase();
    await expect(copyToPostgres(folder, url, [noteTables])).rejects.toThrow(
      /^Another Tumbletile server/,
    );
    await source.close();

    expect(await copyToPostgres(folder, url, [noteTables])).toEqual({
      guests: 1,
      rooms: 1,
      replays: 1,
    });
    const target = await connectForTest(url);
    expect(await contents(target)).toEqual(before);
    expect(await target.guests.claimTransfer('key', 'second', NOW)).toBe('ann');
    expect(await target.rooms.commit([write('A', 1201)])).toEqual([true]);
    await expect(copyToPostgres(folder, url, [noteTables])).rejects.toThrow(/choose an empty one/);
  });
});
