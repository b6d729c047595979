import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { NOW, write } from '../testing/samples.ts';
import { openForTest, scratchFolder } from '../testing/sqlite.ts';
import { openDatabase } from './binding.ts';
import { codeOf } from './failure.ts';
import { DATABASE_FILE, PRAGMAS } from './folder.ts';
import { Writer } from './writer.ts';

async function writerForTest() {
  const writer = new Writer(join(scratchFolder(), DATABASE_FILE), PRAGMAS);
  onTestFinished(() => writer.close());
  const run = async (sql: string, synced = true) =>
    (await writer.write({ sequences: [[[sql, []]]], synced }))[0];
  await run('create table notes (id primary key)');
  return { writer, run };
}

const SETTINGS = 'select * from pragma_synchronous, pragma_fullfsync';

test('a write waits for the drive itself, on macOS too, even after or beside one that need not', async () => {
  const { run } = await writerForTest();
  expect(await run(SETTINGS, false)).toEqual([{ synchronous: 1, fullfsync: 1 }]);
  expect(await run(SETTINGS)).toEqual([{ synchronous: 2, fullfsync: 1 }]);
  const [, ...together] = await Promise.all([false, false, true].map((is) => run(SETTINGS, is)));
  expect(together.flat()).toMatchObject([{ synchronous: 2 }, { synchronous: 2 }]);
});

test('of writes that share a transaction, only the one at fault fails', async () => {
  const { run } = await writerForTest();
  const settled = await Promise.allSettled(
    [1, 2, 1, 3].map((id) => run(`insert into notes values (${id})`)),
  );
  expect(settled).toMatchObject([
    { value: 1 },
    { value: 1 },
    { reason: { code: 'SQLITE_CONSTRAINT_PRIMARYKEY' } },
    { value: 1 },
  ]);
  expect(await run('select id from notes order by id')).toEqual([{ id: 1 }, { id: 2 }, { id: 3 }]);
});

test('closing makes the writes that are waiting, and refuses later ones', async () => {
  const { writer, run } = await writerForTest();
  const earlier = [1, 2].map((id) => run(`insert into notes values (${id})`));
  await writer.close();
  expect(await Promise.all(earlier)).toEqual([1, 1]);
  await expect(run('delete from notes')).rejects.toThrow(/has been closed/);
});

test('a thread that cannot open its database refuses every write with the reason, and closes', async () => {
  const file = join(scratchFolder(), DATABASE_FILE);
  writeFileSync(file, 'This is no database. '.repeat(100));
  const writer = new Writer(file, PRAGMAS);
  for (let tries = 0; tries < 2; tries++) {
    const write = writer.write({ sequences: [[['select 1', []]]], synced: true });
    expect(codeOf(await write.catch((error: unknown) => error))).toBe('SQLITE_NOTADB');
  }
  await writer.close();
});

test('a commit that has to wait holds up neither the event loop nor a read, which does not see it', async () => {
  const folder = scratchFolder();
  const store = await openForTest(folder);
  await store.rooms.create('A', 'first', [], NOW);
  const other = openDatabase(join(folder, DATABASE_FILE)).exec('begin immediate');
  const committed = store.rooms.commit([write('A', 1)]);
  expect(await store.rooms.read('A')).toMatchObject({ seq: 1 });
  other.close();
  expect(await committed).toEqual([true]);
  expect(await store.rooms.read('A')).toMatchObject({ seq: 2 });
});
