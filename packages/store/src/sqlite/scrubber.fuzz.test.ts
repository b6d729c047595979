import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import type { Store } from '../store.ts';
import { filesHolding, openForTest, scratchFolder } from '../testing/sqlite.ts';
import { match, NOW, write } from '../testing/samples.ts';
import { openDatabase } from './binding.ts';
import { DATABASE_FILE } from './folder.ts';

const ROOMS = 60;
const named = (room: number, length: number): string => `Pupil-${room}-`.repeat(length);

async function forget({ rooms }: Store, code: string): Promise<void> {
  const seq = (await rooms.seqs([code])).get(code) ?? 0;
  await rooms.commit([write(code, seq, { base: seq + 1 })]);
  await rooms.forgetPast(code);
}

// Rows of mixed sizes that come and go are what makes SQLite repack its pages.
const change = fc.record({ length: fc.integer({ min: 5, max: 90 }), whole: fc.nat(11) });
const rounds = fc.array(fc.array(change, { minLength: ROOMS, maxLength: ROOMS }), {
  minLength: 40,
  maxLength: 40,
});

test('forgotten rooms leave no byte behind, and the others are unharmed', async () => {
  const property = fc.asyncProperty(fc.noShrink(fc.noBias(rounds)), async (rounds) => {
    const folder = scratchFolder();
    const store = await openForTest(folder);
    const codes = Array.from({ length: ROOMS }, (_, room) => `R${room}`);
    for (const code of codes) await store.rooms.create(code, '', [], NOW);
    for (const [round, changes] of rounds.entries()) {
      const writes = changes.map(({ length, whole }, room) =>
        write(`R${room}`, round + 1, {
          entries: [named(room, length)],
          base: whole === 0 ? round + 2 : undefined,
          finished: whole === 1 ? [match(`${room} ${round}`, { replay: named(room, 900) })] : [],
        }),
      );
      await store.rooms.commit(writes);
    }

    for (const [room, code] of codes.entries()) {
      expect((await store.rooms.read(code))?.entries.at(-1)).toBe(
        named(room, rounds.at(-1)![room]!.length),
      );
      await forget(store, code);
      expect(filesHolding(folder, named(room, 1))).toEqual([]);
    }
    const reader = openDatabase(join(folder, DATABASE_FILE), { readonly: true });
    expect(reader.pragma('integrity_check', { simple: true })).toBe('ok');
    reader.close();
  });
  await fc.assert(property, { numRuns: 2 });
});

test('what is deleted during a backup leaves the files when the backup ends', async () => {
  const folder = scratchFolder();
  const store = await openForTest(folder);
  await store.rooms.create('A', named(1, 1), [], NOW);
  const backup = openDatabase(join(folder, DATABASE_FILE), { readonly: true });
  onTestFinished(() => void backup.close());
  backup.exec('begin; select * from entries');

  await forget(store, 'A');
  expect(filesHolding(folder, named(1, 1))).not.toEqual([]);
  backup.exec('commit');
  await expect.poll(() => filesHolding(folder, named(1, 1)), { interval: 200 }).toEqual([]);
});
