import { keptLog, type TestGuest } from '@tumbletile/server/testing';
import { coreQueries } from '@tumbletile/store/testing';
import { expect, test } from 'vitest';
import type { SchoolClass } from '../rules/homework/index.ts';
import { CLASSES_PER_TEACHER } from './homework/class-routes.ts';
import { LISTS_PER_GUEST, listQueries } from './list-queries.ts';
import { openSchool } from './testing/school.ts';
import { serve } from './testing/serve.ts';

const { logger } = keptLog();

/** Sends requests together, and gives the code of each refusal, or `ok`, in sorted order. */
async function atOnce(count: number, send: (index: number) => Promise<unknown>) {
  const settled = await Promise.allSettled(Array.from({ length: count }, (_, at) => send(at)));
  return settled
    .map((one) => (one.status === 'fulfilled' ? 'ok' : (one.reason as { code: string }).code))
    .sort();
}

const saveList = ({ api }: TestGuest) =>
  api.request<{ id: string }>('POST', '/api/lists', { words: ['whale'] });

test('of lists saved at once, only as many are kept as there is space for', async () => {
  const server = await serve();
  const guest = await server.guest();
  const old = { owner: guest.id, title: '', words: ['CAT'] };
  const lists = listQueries(server.services.store);
  await atOnce(LISTS_PER_GUEST - 1, (at) => lists.save({ ...old, id: `${at}` }, Date.now()));
  await atOnce(3, () => guest.api.me());
  expect(await atOnce(3, () => saveList(guest))).toEqual(['forbidden', 'forbidden', 'ok']);
});

test('a list that is saved as it is deleted stays deleted', async () => {
  const guest = await (await serve()).guest();
  for (let tries = 0; tries < 5; tries++) {
    const path = `/api/lists/${(await saveList(guest)).id}`;
    await atOnce(2, (at) => guest.api.request(at ? 'PUT' : 'DELETE', path, { words: ['otter'] }));
  }
  expect(await guest.api.request('GET', '/api/lists')).toEqual({ lists: [] });
});

test('a guest who is deleted while its other device saves lists leaves none', async () => {
  const server = await serve();
  const guest = await server.guest();
  const saving = atOnce(2, async () => {
    for (;;) await saveList(guest);
  });
  await guest.api.request('DELETE', '/api/me');
  await saving;
  expect(await listQueries(server.services.store).of(guest.id, 1)).toEqual([]);
});

test('of classes made at once, only as many are kept as a teacher may have', async () => {
  const { api } = await (await serve()).guest();
  const made = await atOnce(CLASSES_PER_TEACHER + 5, () => api.request('POST', '/api/classes'));
  expect(made.filter((code) => code !== 'ok')).toEqual(Array(5).fill('forbidden'));
});

test('of homework set at once, only as much is kept as a class may have', async () => {
  const { set, call } = await openSchool(await serve(), []);
  const letters = [...'BCDFGHJKLMNPQRSTVWXZ'];
  const list = letters.flatMap((first) => letters.map((last) => `${first}A${last}`));
  await atOnce(12, () => set(list));
  expect((await call<SchoolClass>('GET', '')).assignments).toHaveLength(10);
});

test('a colleague who taps an invitation twice is not told that it is used', async () => {
  const server = await serve();
  const { id, call } = await openSchool(server, []);
  const [{ api }, invite] = [await server.guest(), await call('POST', '/invite')];
  await atOnce(2, () => api.me());
  const accept = () => api.request('POST', `/api/classes/${id}/colleagues`, invite);
  expect(await atOnce(2, accept)).toEqual(['ok', 'ok']);
});

test('adding to a class as it is deleted is no fault of the server’s', async () => {
  const { call, set } = await openSchool(await serve({ logger }), []);
  const codes = await atOnce(3, (at) =>
    at === 2
      ? call('DELETE', '')
      : at
        ? set(['whale'])
        : call('POST', '/pupils', { pupils: ['Di'] }),
  );
  expect(codes).not.toContain('internal-error');
});

test.each(['homework', 'class'])(
  '%s that is deleted as pupils begin leaves no room',
  async (what) => {
    const server = await serve({ logger });
    const { store } = server.services;
    const { pupils, set, call } = await openSchool(server, ['Amira', 'Ben', 'Cy', 'Di']);
    const id = await set(['whale']);
    const beginning = atOnce(4, (at) => pupils[at]!.play(id));
    await call('DELETE', what === 'class' ? '' : `/assignments/${id}`);
    expect(await beginning).not.toContain('internal-error');
    expect(await coreQueries(store).selectFrom('rooms').select('code').execute()).toEqual([]);
  },
);
