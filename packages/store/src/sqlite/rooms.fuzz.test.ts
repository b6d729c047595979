import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openForTest, scratchFolder } from '../testing/sqlite.ts';
import { DAY, match, write } from '../testing/samples.ts';
import { DATABASE_FILE } from './folder.ts';

const CODES = ['A', 'B', 'C'];
const code = fc.constantFrom(...CODES);
const step = fc.oneof(
  { weight: 4, arbitrary: fc.record({ type: fc.constant('write'), code, whole: fc.boolean() }) },
  fc.record({ type: fc.constant('forget'), code }),
  fc.record({ type: fc.constant('sweep'), age: fc.nat(6) }),
  fc.record({ type: fc.constant('reopen') }),
);

test('rooms read as they were written, through any sweeps and restarts', async () => {
  const property = fc.asyncProperty(
    fc.array(step, { maxLength: 40, size: 'max' }),
    async (steps) => {
      const folder = scratchFolder();
      let store = await openForTest(folder);
      let expired = 0;
      const model = new Map<string, { seq: number; entries: string[]; at: number }>();

      for (const [at, step] of steps.entries()) {
        if (step.type === 'write') {
          const { seq = 0, entries = [] } = model.get(step.code) ?? {};
          const entry = `at ${at}`;
          const base = step.whole ? seq + 1 : undefined;
          if (seq === 0) await store.rooms.create(step.code, entry, [], at);
          else await store.rooms.commit([write(step.code, seq, { entries: [entry], at, base })]);
          model.set(step.code, { seq: seq + 1, entries: [...(base ? [] : entries), entry], at });
        } else if (step.type === 'forget') {
          await store.rooms.forgetPast(step.code);
        } else if (step.type === 'sweep') {
          await store.sweep(30 * DAY + (expired = Math.max(expired, at - step.age)));
          for (const [name, room] of model) if (room.at < expired) model.delete(name);
        } else {
          await store.close();
          store = await openForTest(folder);
        }

        for (const name of CODES) {
          const room = model.get(name);
          const expected = room ? { seq: room.seq, entries: room.entries, usedAt: room.at } : null;
          expect(await store.rooms.read(name)).toEqual(expected);
        }
      }
      await store.close();
      const database = new Sqlite(join(folder, DATABASE_FILE));
      const kept = database.prepare('select entry from entries').pluck().all();
      database.close();
      expect(kept.sort()).toEqual([...model.values()].flatMap((room) => room.entries).sort());
    },
  );
  await fc.assert(property, { numRuns: 15 });
});

test('a batch that fails halfway moves no room', async () => {
  const { rooms } = await openForTest();
  for (const name of CODES) await rooms.create(name, 'first', [], 0);
  const unstorable = match('m', { replay: Symbol() as never });
  await expect(
    rooms.commit([write('A', 1), write('B', 1, { finished: [unstorable] })]),
  ).rejects.toThrow();
  expect(await rooms.commit([write('A', 1), write('B', 1)])).toEqual([true, true]);
  expect(await rooms.read('A')).toMatchObject({ seq: 2, entries: ['first', 'A2'] });
});
