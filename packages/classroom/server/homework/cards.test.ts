import { createApi } from '@tumbletile/client';
import { DEFAULT_LIMITS } from '@tumbletile/server-kit';
import { filesHolding, scratchFolder } from '@tumbletile/store/testing';
import { expect, test } from 'vitest';
import type { Card, SchoolClass } from '../../rules/homework/index.ts';
import { claim, openSchool } from '../testing/school.ts';
import { refused, serve } from '../testing/serve.ts';

test('a key signs its pupil in however it is typed, and its secret is not in the files', async () => {
  const data = scratchFolder();
  const server = await serve({ data });
  const { key, id } = (await openSchool(server, ['Amira'])).pupils[0]!;
  const { token } = await claim(server, ` ${key.toLowerCase().replaceAll('-', ' ')}`);
  expect(await createApi(server.url, token).request('GET', '/api/pupil')).toEqual({
    id,
    name: 'Amira',
    classTitle: 'Owls',
    assignments: [],
  });
  expect(filesHolding(data, 'Amira')).not.toEqual([]);
  for (const secret of [key.slice(5), key.slice(5).replaceAll('-', ''), token])
    expect(filesHolding(data, secret)).toEqual([]);
});

test('replacing a card signs out its devices and keeps her record', async () => {
  const server = await serve();
  const { pupils, set, call } = await openSchool(server, ['Amira', 'Ben']);
  const [amira, ben] = pupils;
  await amira!.spell(await set(['said'], { mode: 'spelling' }));
  const device = await amira!.enter(await set(['whale']));
  const dropped = new Promise((resolve) => device.socket.once('disconnect', resolve));

  const card = await call<Card>('POST', `/pupils/${amira!.id}/card`);
  await dropped;
  await refused(amira!.api.request('GET', '/api/pupil'), 'unauthorized');
  await refused(claim(server, amira!.key), 'not-found');
  expect(await claim(server, card.key)).toMatchObject({ id: amira!.id, name: 'Amira' });
  expect(card.card).toBe(2);
  expect((await amira!.words()).SAID?.state).toBe('known');
  expect(await ben!.api.request('GET', '/api/pupil')).toMatchObject({ name: 'Ben' });
});

test('guessing at a card is stopped, and locks no one else out at the same address', async () => {
  const server = await serve({ limits: DEFAULT_LIMITS });
  const [amira, ben] = (await openSchool(server, ['Amira', 'Ben'])).pupils;
  const codeFor = (key: string): Promise<unknown> =>
    claim(server, key).catch((error: { code: string }) => error.code);
  const outcomes = async (count: number, key: string): Promise<unknown[]> => {
    const codes = new Set();
    while (count-- > 0) codes.add(await codeFor(key));
    return [...codes];
  };

  expect(await outcomes(11, `${amira!.key.slice(0, 5)}CCCC-CCCC-CCCC`)).toEqual([
    'not-found',
    'rate-limited',
  ]);
  expect(await codeFor(amira!.key)).toBe('rate-limited');
  expect(await outcomes(30, 'nonsense')).toEqual(['not-found', 'rate-limited']);
  expect(await codeFor(ben!.key)).toMatchObject({ name: 'Ben' });
});

test('a class holds 40, however they are added, and namesakes are told apart', async () => {
  const { teacher, call } = await openSchool(await serve(), []);
  const names = (count: number): string[] => Array<string>(count).fill('Sam');
  const create = (pupils: string[]) => teacher.api.request('POST', '/api/classes', { pupils });
  await expect(create(names(41))).rejects.toThrow('40 pupils at most');
  await expect(create(['Ann', ' '])).rejects.toThrow('something visible');

  const added = [21, 21].map((count) => call('POST', '/pupils', { pupils: names(count) }));
  const outcomes = (await Promise.allSettled(added)).map(({ status }) => status);
  expect(outcomes.sort()).toEqual(['fulfilled', 'rejected']);
  const { pupils } = await call<SchoolClass>('GET', '');
  await call('PATCH', `/pupils/${pupils[1]!.id}`, { name: 'Sam B' });
  const renamed = (await call<SchoolClass>('GET', '')).pupils.map(({ name }) => name);
  expect([renamed.length, ...renamed.slice(0, 3)]).toEqual([21, 'Sam', 'Sam B', 'Sam 3']);
});

test('on a private server a class needs the passphrase, and its pupils and a colleague do not', async () => {
  const passphrase = 'open sesame please';
  const server = await serve({ passphrase });
  const [teacher, colleague] = [await server.guest(), await server.guest()];
  const create = () =>
    teacher.api.request<{ id: string; pupils: Card[] }>('POST', '/api/classes', {
      pupils: ['Amira'],
    });
  await refused(create(), 'passphrase-needed');
  await teacher.api.request('POST', '/api/me/passphrase', { passphrase });
  const { id, pupils } = await create();

  const path = `/api/classes/${id}`;
  const invite = await teacher.api.request('POST', `${path}/invite`);
  await colleague.api.request('POST', `${path}/colleagues`, invite);
  const set = await colleague.api.request<{ id: string }>('POST', `${path}/assignments`, {
    list: ['whale'],
  });
  const { token } = await claim(server, pupils[0]!.key);
  const play = `/api/assignments/${set.id}/play`;
  const { code } = await createApi(server.url, token).request<{ code: string }>('POST', play);
  expect((await server.connect(code, token)).room.phase).toBe('playing');
});
