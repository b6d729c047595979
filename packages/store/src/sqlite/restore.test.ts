import {
  copyFileSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DAY, type FeatureTables } from '../feature-tables.ts';
import { backupSqlite } from './backup.ts';
import { openDatabase } from './binding.ts';
import { openSqlite } from './open.ts';
import { restoreSqlite } from './restore.ts';

const extra = (...migrations: string[]): FeatureTables[] => [
  { name: 'extra', tables: {}, migrations },
];
const OLDER = extra('create table extras (id text)');
const NEWER = extra('create table extras (id text)', 'drop table extras');

function scratch(): string {
  const folder = mkdtempSync(join(tmpdir(), 'tumbletile-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

const copiesIn = (folder: string): string[] =>
  readdirSync(folder).filter((name) => name.startsWith('before-'));

/** Opens the folder, adds any guest named, and gives the ids of all. */
async function guestsIn(folder: string, add?: string, features = OLDER): Promise<string[]> {
  const store = await openSqlite(folder, features);
  if (add) await store.guests.create(add, add, Date.now());
  const all = store.queries<{ guests: { id: string } }>(features[0] as never).selectFrom('guests');
  const rows = await all.select('id').orderBy('id').execute();
  await store.close();
  return rows.map(({ id }) => id);
}

test('an upgrade, and no other start, leaves a copy that the older version opens, for a week', async () => {
  const folder = scratch();
  await guestsIn(folder, 'ada');
  await guestsIn(folder);
  expect(copiesIn(folder)).toEqual([]);

  await guestsIn(folder, 'ben', NEWER);
  const [copy] = copiesIn(folder);
  const back = scratch();
  await restoreSqlite(join(folder, copy!), back, OLDER);
  expect(await guestsIn(back)).toEqual(['ada']);

  const store = await openSqlite(folder, NEWER);
  await store.sweep(Date.now() + 6 * DAY);
  expect(copiesIn(folder)).toEqual([copy]);
  await store.sweep(Date.now() + 8 * DAY);
  expect(copiesIn(folder)).toEqual([]);
  await store.close();
});

test('a restore keeps what it replaces, so that it can be undone', async () => {
  const [folder, backup] = [scratch(), join(scratch(), 'monday.db')];
  await guestsIn(folder, 'ada');
  await backupSqlite(folder, backup);
  await guestsIn(folder, 'ben');

  const replaced = await restoreSqlite(backup, folder, OLDER);
  expect(await guestsIn(folder)).toEqual(['ada']);
  await restoreSqlite(replaced!, folder, OLDER);
  expect(await guestsIn(folder)).toEqual(['ada', 'ben']);
});

test('it takes no moves from the WAL of a server that was killed, and mends a damaged file', async () => {
  const [running, killed, backup] = [scratch(), scratch(), join(scratch(), 'monday.db')];
  await guestsIn(running, 'ada');
  await backupSqlite(running, backup);
  const store = await openSqlite(running, OLDER);
  await store.guests.create('ben', 'ben', 0);
  copyFileSync(join(running, 'tumbletile.db-wal'), join(killed, 'tumbletile.db-wal'));
  writeFileSync(join(killed, 'tumbletile.db'), 'damaged');
  await expect(restoreSqlite(backup, running, OLDER)).rejects.toThrow('Another Tumbletile server');
  await store.close();

  await restoreSqlite(backup, killed, OLDER);
  expect(await guestsIn(killed)).toEqual(['ada']);
});

test('a file that will not do changes nothing', async () => {
  const [folder, others] = [scratch(), scratch()];
  const file = (name: string): string => join(others, name);
  await guestsIn(folder, 'ada');
  await guestsIn(others, 'ben', NEWER);
  await backupSqlite(others, file('newer'));
  writeFileSync(file('text'), 'Not a database, though long enough to have a header.'.repeat(9));
  writeFileSync(file('empty'), '');
  writeFileSync(file('cut'), readFileSync(file('newer')).subarray(0, 20_000));
  openDatabase(file('foreign')).exec('create table photos (id text)').close();

  for (const [name, says] of Object.entries({
    missing: 'There is no file',
    text: 'not a database',
    empty: 'not a backup',
    cut: 'malformed',
    foreign: 'not a backup',
    newer: 'a newer Tumbletile',
  }))
    await expect(restoreSqlite(file(name), folder, OLDER), name).rejects.toThrow(says);
  expect(readdirSync(folder).sort()).toEqual(['tumbletile.db', 'tumbletile.lock']);
  expect(await guestsIn(folder)).toEqual(['ada']);
});
