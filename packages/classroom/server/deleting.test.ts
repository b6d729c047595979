import { allCaughtUp } from '@tumbletile/server/testing';
import { filesHolding, scratchFolder } from '@tumbletile/store/testing';
import { expect, test } from 'vitest';
import { openClass } from './testing/open-class.ts';
import { serve } from './testing/serve.ts';

const NAMES = ['Anastasia', 'Bartholomew', 'Cornelius', 'Desdemona', 'Evangeline', 'Ferdinand'];

test('deleting the results leaves no name in the files, nor with anyone who is connected', async () => {
  const data = scratchFolder();
  const server = await serve({ data });
  const namesOnDisk = (): string[] => NAMES.filter((name) => filesHolding(data, name).length > 0);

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
    await expect
      .poll(() => JSON.stringify([device.room, device.presence]).match(NAMES.join('|')))
      .toBeNull();
  }
  expect(teacher.room).toMatchObject({ phase: 'lobby', match: 1, seats: [] });
});
