import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { allCaughtUp, scratchFolder, startTestServer } from '@tumbletile/server/testing';
import { expect, onTestFinished, test } from 'vitest';
import { openClass } from './testing/open-class.ts';

const NAMES = /Anastasia|Bartholomew|Cornelius|Desdemona|Evangeline|Ferdinand/g;

test('deleting the results leaves no name in the files, nor with anyone who is connected', async () => {
  const data = scratchFolder();
  const server = await startTestServer({ data });
  onTestFinished(async () => {
    await server.close();
    rmSync(data, { recursive: true });
  });
  const namesOnDisk = (): string[] =>
    readdirSync(data).flatMap(
      (file) => readFileSync(join(data, file), 'latin1').match(NAMES) ?? [],
    );

  const { teacher, pupils, tell, fetchAs } = await openClass(server, [
    'Anastasia',
    'Bartholomew',
    'Cornelius',
    'Desdemona',
  ]);
  const projector = await server.connect(teacher.code);
  const seatless = await server.connect(teacher.code);
  await seatless.must({ type: 'introduce', name: 'Ferdinand' });
  await pupils[0]!.must({ type: 'introduce', name: 'Anastasia' });
  await tell('start');
  await teacher.must({ type: 'remove', player: 1 });
  await pupils[2]!.must({ type: 'leave' });
  await tell('stop');
  await teacher.must({ type: 'rename', player: 3, name: 'Evangeline' });
  await tell('start');
  await tell('stop');
  await tell('start');
  expect(namesOnDisk()).toContain('Anastasia');
  await teacher.until(({ presence }) => JSON.stringify(presence).includes('Ferdinand'));

  expect((await fetchAs(teacher.token, '', 'DELETE')).status).toBe(204);
  expect(namesOnDisk()).toEqual([]);
  const reloaded = await server.connect(teacher.code, teacher.token);
  await allCaughtUp([reloaded, teacher, projector]);
  for (const device of [teacher, projector, reloaded]) {
    await device.until(({ presence }) => presence.watchers.length >= 6);
    await expect.poll(() => JSON.stringify([device.room, device.presence]).match(NAMES)).toBeNull();
  }
  expect(teacher.room).toMatchObject({ phase: 'lobby', match: 1, seats: [] });
});
