import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect, createApi } from '@tumbletile/client';
import { expect } from 'vitest';
import type { Machine } from './machine.ts';

/**
 * Loads the page, has two copies of the example bot play a match, and verifies its replay, all with
 * the package that is installed at `home`.
 */
export async function expectToPlay(machine: Machine, home: string, server: string): Promise<void> {
  const page = await (await fetch(server)).text();
  const script = /<script[^>]* src="([^"]+)"/.exec(page)?.[1];
  const response = await fetch(new URL(script ?? 'no-script', `${server}/`));
  expect(response.headers.get('content-type')).toMatch(/javascript/);

  const { token } = await createApi(server).createGuest();
  const api = createApi(server, token);
  const { code } = await api.createRoom('snakes');
  const host = connect({ server, code, token });
  const bot = (): Promise<string> => machine.run(`node examples/bot.js ${server} ${code}`, home);
  const [first, second] = await Promise.all([
    bot(),
    bot(),
    host.until(({ seats }) => seats.length === 2).then(() => host.send({ type: 'start' })),
  ]).finally(() => host.close());
  for (const said of [first, second]) expect(said).toMatch(/wins the game!\n$/);

  const replay = join(machine.folder, 'replay.json');
  writeFileSync(replay, JSON.stringify(await api.request('GET', `/api/rooms/${code}/replay`)));
  expect(await machine.run(`node bin/tumbletile.js verify "${replay}"`, home)).toMatch(
    /is genuine/,
  );

  // A day's puzzle is made in a worker thread, from the word lists.
  const today = new Date().toISOString().slice(0, 10);
  expect(await api.request('POST', `/api/dailies/${today}/play`, { name: 'Ada' })).toHaveProperty(
    'code',
  );
}
