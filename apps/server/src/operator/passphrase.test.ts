import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createApi } from '@tumbletile/client';
import { DEFAULT_LIMITS } from '@tumbletile/server-kit';
import { scratchFolder } from '@tumbletile/store/testing';
import { expect, test } from 'vitest';
import { startTestServer, throwDice, type TestGuest } from '../testing/index.ts';
import { serverForTest } from '../testing/server-for-test.ts';

const PHRASE = "l'été chez Mamie";
const NEEDED = { code: 'passphrase-needed' };

const give = ({ api }: Pick<TestGuest, 'api'>, passphrase: string): Promise<unknown> =>
  api.request('POST', '/api/me/passphrase', { passphrase });

test('a guest gives the phrase once, as a phone types it, and no other guest gains by that', async () => {
  const { server } = await serverForTest({ passphrase: PHRASE });
  const [ada, ben] = [await server.guest(), await server.guest()];
  await expect(ada.api.createRoom('snakes')).rejects.toMatchObject(NEEDED);
  await expect(give(ada, 'open sesame')).rejects.toMatchObject({ code: 'forbidden' });
  await expect(ada.api.createRoom('snakes')).rejects.toMatchObject(NEEDED);

  await give(ada, 'l’été  chez Mamie '.normalize('NFD'));
  await ada.api.createRoom('snakes');
  await ada.api.createRoom('words');
  await expect(ben.api.createRoom('snakes')).rejects.toMatchObject(NEEDED);
});

test('a friend with the link plays the match and its rematch, and still cannot start one', async () => {
  const { server } = await serverForTest({ passphrase: PHRASE });
  const [ada, ben] = [await server.guest(), await server.guest()];
  await give(ada, PHRASE);
  const { code } = await ada.api.createRoom('snakes');
  const devices = [await server.connect(code, ada.token), await server.connect(code, ben.token)];
  for (const [seat, device] of devices.entries())
    await device.must({ type: 'sit', name: `P${seat}` });
  await devices[0]!.must({ type: 'start' });
  await devices[1]!.settle();
  await throwDice(devices);
  for (const device of devices) await device.must({ type: 'rematch' });
  await devices[1]!.until(({ room }) => room.match === 2 && room.phase === 'playing');
  await expect(ben.api.createRoom('snakes')).rejects.toMatchObject(NEEDED);
});

test('it outlasts a restart, is not stored as it is typed, and a new phrase asks again', async () => {
  const data = scratchFolder();
  const first = await startTestServer({ data, passphrase: 'first phrase' });
  const ada = await first.guest();
  await give(ada, 'first phrase');
  await first.close();
  expect(readFileSync(join(data, 'tumbletile.db'), 'latin1')).not.toContain('first phrase');

  const same = await startTestServer({ data, passphrase: 'first phrase' });
  await createApi(same.url, ada.token)
    .createRoom('snakes')
    .finally(() => same.close());

  const changed = await startTestServer({ data, passphrase: 'second phrase' });
  try {
    const api = createApi(changed.url, ada.token);
    await expect(api.createRoom('snakes')).rejects.toMatchObject(NEEDED);
    await expect(give({ api }, 'first phrase')).rejects.toMatchObject({ code: 'forbidden' });
    await give({ api }, 'second phrase');
    await api.createRoom('snakes');
  } finally {
    await changed.close();
  }
});

test('an address has 30 wrong tries, by however many guests, and then the right one fails too', async () => {
  const { server } = await serverForTest({ passphrase: PHRASE, limits: DEFAULT_LIMITS });
  const [ada, ben, cy] = [await server.guest(), await server.guest(), await server.guest()];
  await give(ada, PHRASE);
  const tries = Array.from({ length: 40 }, (_, index) =>
    give(index % 2 ? ben : cy, `guess ${index}`).catch(({ code }: { code: string }) => code),
  );
  expect((await Promise.all(tries)).filter((code) => code === 'forbidden')).toHaveLength(30);
  await expect(give(ben, PHRASE)).rejects.toMatchObject({ code: 'rate-limited' });
  await ada.api.createRoom('snakes');
});
