import { startTestServer } from '@tumbletile/server/testing';
import { afterAll, expect, test } from 'vitest';
import type { SavedList } from '../rules/index.ts';

const server = await startTestServer();
afterAll(() => server.close());

test.each([
  {
    sent: { words: ['élève', 'l’école', 'où'], language: 'fr', exactLetters: true, listOnly: true },
    kept: { title: "Élève, l'école, où", words: ['ÉLÈVE', "L'ÉCOLE", 'OÙ'] },
  },
  {
    sent: { words: ['niño', 'árbol'], language: 'es-MX' },
    kept: { title: 'Niño, arbol', words: ['NIÑO', 'ARBOL'] },
  },
  { sent: { words: ['élève'] }, kept: { title: 'Eleve', words: ['ELEVE'] } },
])('$sent is saved as $kept', async ({ sent, kept }) => {
  const { api } = await server.guest();
  const { id } = await api.request<SavedList>('POST', '/api/lists', sent);
  expect(await api.request('GET', `/api/lists/${id}`)).toEqual({
    ...sent,
    ...kept,
    id,
    yours: true,
  });
});

test.each([
  [{ words: ['किताब'], exactLetters: true }, 'is in a script whose letters do not each fit'],
  [{ words: ['chat'], language: 'French!' }, 'must be a tag'],
])('%j is refused', async (list, cause) => {
  const { api } = await server.guest();
  await expect(api.request('POST', '/api/lists', list)).rejects.toThrow(cause);
});
