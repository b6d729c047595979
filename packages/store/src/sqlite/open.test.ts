import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, copyFileSync, existsSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { openForTest, scratchFolder } from '../testing/sqlite.ts';
import { backupSqlite } from './backup.ts';
import { DATABASE_FILE } from './folder.ts';
import { openSqlite } from './open.ts';

const WRITER = fileURLToPath(new URL('../testing/writer.ts', import.meta.url));

interface Writer {
  child: ChildProcess;
  acknowledged: number;
  complaint: Promise<string>;
}

function startWriter(folder: string, fileBlocks = 'unlimited'): Writer {
  const script = `ulimit -f ${fileBlocks} && exec "$@"`;
  const child = spawn('sh', [
    '-c',
    script,
    'sh',
    process.execPath,
    '--import=tsx',
    '--expose-gc',
    WRITER,
    folder,
  ]);
  onTestFinished(() => void child.kill('SIGKILL'));
  const writer = { child, acknowledged: 0, complaint: text(child.stderr) };
  createInterface(child.stdout).on('line', (line) => (writer.acknowledged = Number(line)));
  return writer;
}

/** Checks that the writer's two rooms are in step and have no gap, and says how far they go. */
async function storedSeq(folder: string): Promise<number> {
  const { rooms } = await openForTest(folder);
  const seq = (await rooms.seqs(['A'])).get('A') ?? 0;
  const entries = Array.from({ length: seq }, (_, index) => String(index + 1));
  for (const code of ['A', 'B']) expect(await rooms.read(code)).toMatchObject({ seq, entries });
  return seq;
}

test('a second server is refused until the first is killed, which loses nothing', async () => {
  const folder = scratchFolder();
  const writer = startWriter(folder);
  await expect.poll(() => writer.acknowledged).toBeGreaterThan(5000);
  await expect(openSqlite(folder)).rejects.toThrow(/^Another Tumbletile server is using/);
  writer.child.kill('SIGKILL');
  await once(writer.child, 'close');
  expect(await storedSeq(folder)).toBeGreaterThanOrEqual(writer.acknowledged);
});

test('a backup taken in mid-play restores to one moment', async () => {
  const [folder, restored] = [scratchFolder(), scratchFolder()];
  const file = join(scratchFolder(), 'new folder', "monday's.db");
  const writer = startWriter(folder);
  await expect.poll(() => writer.acknowledged).toBeGreaterThan(100);
  const before = writer.acknowledged;
  await backupSqlite(folder, file);
  await expect(backupSqlite(folder, file)).rejects.toThrow(/exists already/);
  writer.child.kill('SIGKILL');

  expect(statSync(file).mode & 0o077).toBe(0);
  copyFileSync(file, join(restored, DATABASE_FILE));
  expect(await storedSeq(restored)).toBeGreaterThanOrEqual(before);
});

test('a backup of a folder with no data is refused, and makes none', async () => {
  const folder = scratchFolder();
  await expect(backupSqlite(folder, join(folder, 'copy'))).rejects.toThrow(/no Tumbletile data/);
  expect(existsSync(join(folder, DATABASE_FILE))).toBe(false);
});

test('when the files can grow no more, what is stored is just what was acknowledged', async () => {
  const folder = scratchFolder();
  const writer = startWriter(folder, '2000');
  await once(writer.child, 'close');
  expect(JSON.parse(await writer.complaint)).toEqual([
    expect.stringMatching(/^StoreError: Cannot keep data in .*full\.$/),
    writer.acknowledged,
  ]);
  expect(await storedSeq(folder)).toBe(writer.acknowledged);
});

test('data from a newer version is refused', async () => {
  const folder = scratchFolder();
  new Sqlite(join(folder, DATABASE_FILE)).exec('pragma user_version = 999').close();
  await expect(openSqlite(folder)).rejects.toThrow(/newer Tumbletile \(format 999/);
});

test('a file that is no database, or no folder, is named as such', async () => {
  const file = join(scratchFolder(), DATABASE_FILE);
  writeFileSync(file, 'shopping list '.repeat(50));
  await expect(openSqlite(join(file, '..'))).rejects.toThrow(/database is damaged/);
  await expect(openSqlite(file)).rejects.toThrow(/a file stands where a folder should be/);
});

test('a read-only folder is named as such', async () => {
  const folder = scratchFolder();
  chmodSync(folder, 0o555);
  const isRoot = process.geteuid?.() === 0;
  if (isRoot) process.seteuid?.('nobody');
  // The folder is opened before the first await, so nothing else runs as that user.
  const opening = openSqlite(join(folder, 'data'));
  if (isRoot) process.seteuid?.(0);
  await expect(opening).rejects.toThrow(
    /^Cannot keep data in .*: it is read-only for this user\.$/,
  );
});
