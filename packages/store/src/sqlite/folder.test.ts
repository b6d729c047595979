import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openForTest, scratchFolder } from '../testing/sqlite.ts';
import { addNote, marksIn, notesIn, noteTables } from '../testing/notes.ts';
import { NOW } from '../testing/samples.ts';
import { DATABASE_FILE } from './folder.ts';

test('an empty database beside other data is named, and that data is left alone', async () => {
  const folder = scratchFolder();
  const [database, wal] = [join(folder, DATABASE_FILE), join(folder, `${DATABASE_FILE}-wal`)];
  writeFileSync(database, '');
  writeFileSync(wal, 'the latest moves');
  await expect(openForTest(folder)).rejects.toThrow(/tumbletile\.db is empty.*restore a backup/);
  expect(readFileSync(wal, 'utf8')).toBe('the latest moves');
  rmSync(database);
  await (await openForTest(folder)).ping();
});

test('an empty database alone in its folder is a new one', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, DATABASE_FILE), '');
  await expect((await openForTest(folder)).ping()).resolves.toBeUndefined();
});

test('a feature’s migrations each run once, wholly or not at all, and never backwards', async () => {
  const folder = scratchFolder();
  const older = { ...noteTables, migrations: noteTables.migrations.slice(0, 1) };
  const first = await openForTest(folder, [older]);
  await addNote(first, 'n', 'ann', NOW);
  await first.close();

  const broken = { ...noteTables, migrations: [...noteTables.migrations, 'not SQL'] };
  await expect(openForTest(folder, [broken])).rejects.toThrow(/syntax/);
  const second = await openForTest(folder, [noteTables]);
  expect([await notesIn(second), await marksIn(second)]).toMatchObject([[{ id: 'n' }], []]);
  await second.close();
  await expect(openForTest(folder, [older])).rejects.toThrow(/newer Tumbletile \(notes format 2/);
});
