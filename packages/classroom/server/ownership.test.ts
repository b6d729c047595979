import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ManualClock } from '@tumbletile/server/testing';
import { coreQueries, scratchFolder } from '@tumbletile/store/testing';
import { expect, test } from 'vitest';
import { openClass } from './testing/open-class.ts';
import { serve } from './testing/serve.ts';

test('results stay their teacher’s while a pupil hosts another game, and after', async () => {
  const server = await serve();
  const { teacher, pupils, roomOptions, tell, fetchAs, results } = await openClass(server, [
    'Ana',
    'Ben',
  ]);
  const ana = pupils[0]!;
  await tell('start');
  await tell('stop');
  const before = await results();
  await teacher.must({ type: 'configure', game: 'snakes' });
  await teacher.must({ type: 'pass-host', player: 0 });
  await ana.until(({ room }) => room.you.host);

  async function expectTeachersAlone(): Promise<void> {
    const answers = [
      fetchAs(ana.token),
      fetchAs(ana.token, '.csv'),
      fetchAs(ana.token, '', 'DELETE'),
    ];
    expect((await Promise.all(answers)).map(({ status }) => status)).toEqual([403, 403, 403]);
    expect(await results()).toEqual(before);
  }
  await expectTeachersAlone();
  await ana.must({ type: 'configure', game: 'words', options: roomOptions });
  await expectTeachersAlone();
});

/** A class of format 1 that a pupil has taken over, and what that format's server answered before. */
const FIXTURE = fileURLToPath(new URL('testing/format-1', import.meta.url));

test('a class of format 1 gives the same bytes as it did, and to its teacher alone', async () => {
  const { now, code, teacher, pupil, json, csv } = JSON.parse(
    readFileSync(join(FIXTURE, 'expected.json'), 'utf8'),
  ) as Record<'code' | 'teacher' | 'pupil' | 'json' | 'csv', string> & { now: number };
  const data = scratchFolder();
  cpSync(FIXTURE, data, { recursive: true });
  const server = await serve({ data, clock: new ManualClock(now) });
  const ask = (token: string, suffix = '', method = 'GET') =>
    fetch(`${server.url}/api/rooms/${code}/results${suffix}`, {
      method,
      headers: { authorization: `Bearer ${token}` },
    });
  const bodyOf = async (suffix: string) =>
    Buffer.from(await (await ask(teacher, suffix)).arrayBuffer()).toString();

  expect((await server.connect(code, pupil)).room.you.host).toBe(true);
  expect((await ask(pupil)).status).toBe(403);
  expect((await ask(pupil, '', 'DELETE')).status).toBe(403);
  expect(await bodyOf('')).toBe(json);

  // Each replay is parsed once.
  const replays = coreQueries(server.services.store).updateTable('replays');
  await replays.set({ replay: 'unreadable' }).where('room', '=', code).execute();
  expect(await bodyOf('.csv')).toBe(csv);
  expect((await ask(teacher, '', 'DELETE')).status).toBe(204);
  expect(await server.services.store.replays.ids(code)).toEqual([]);
});
