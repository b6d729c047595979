import { createApi } from '@tumbletile/client';
import { startTestServer } from '@tumbletile/server/testing';
import { afterAll, expect, test } from 'vitest';
import type { SavedList } from '../rules/index.ts';
import { listQueries, LISTS_PER_GUEST } from './list-queries.ts';

const server = await startTestServer();
afterAll(() => server.close());

async function saved(body: unknown = { title: ' Week 3 ', words: ['café', 'whale', 'CAFE'] }) {
  const { api } = await server.guest();
  const list = await api.request<SavedList>('POST', '/api/lists', body);
  return { api, list, path: `/api/lists/${list.id}` };
}

test('its owner can save, change, find and delete a list', async () => {
  const { api, list, path } = await saved();
  expect(list).toMatchObject({ title: 'Week 3', words: ['CAFE', 'WHALE'], yours: true });
  await api.request('PUT', path, { title: 'Week 4', words: ['otter'] });
  expect(await api.request('GET', '/api/lists')).toEqual({
    lists: [{ id: list.id, title: 'Week 4', count: 1 }],
  });
  await api.request('DELETE', path);
  await expect(api.request('GET', path)).rejects.toMatchObject({ code: 'not-found' });
});

test('a colleague can read a list, and neither change nor delete it', async () => {
  const { list, path } = await saved();
  const { api } = await server.guest();
  await expect(api.request('PUT', path, { words: ['otter'] })).rejects.toMatchObject({
    code: 'forbidden',
  });
  await expect(api.request('DELETE', path)).rejects.toMatchObject({ code: 'forbidden' });
  expect(await api.request('GET', path)).toEqual({ ...list, yours: false });
  expect(await createApi(server.url).request('GET', path)).toEqual({ ...list, yours: false });
  expect(await api.request('GET', '/api/lists')).toEqual({ lists: [] });
});

test('a list with no title is named after its first words', async () => {
  const { list } = await saved({ words: ['whale', 'otter', 'seal', 'crab'] });
  expect(list.title).toBe('Whale, otter, seal…');
});

test('a bad word is named', async () => {
  await expect(saved({ words: ['whale', 'R2D2'] })).rejects.toThrow(
    `The list's entry "R2D2" has a digit in it.`,
  );
});

test('a guest can keep only so many lists', async () => {
  const { id: owner, api } = await server.guest();
  for (let index = 0; index < LISTS_PER_GUEST; index++) {
    await listQueries(server.services.store).save(
      { id: `a${index}`, owner, title: 'Old', words: ['WHALE'] },
      Date.now(),
    );
  }
  await expect(api.request('POST', '/api/lists', { words: ['otter'] })).rejects.toThrow(
    'Delete one',
  );
});
