import { serverForTest } from '@tumbletile/server/testing/server-for-test';
import { expect, test } from 'vitest';

test('a word has its meanings in either case, and anything else is not found', async () => {
  const { server } = await serverForTest();
  const { api } = await server.guest();
  expect(await api.request('GET', '/api/words/Whales')).toEqual({
    word: 'WHALES',
    meanings: expect.arrayContaining([expect.stringMatching(/^whale: .*mammals/)]) as unknown,
  });
  for (const word of ['QZXW', 'ab', 'élève', '__proto__', 'cat%09', 'cat%0A', 'A'.repeat(2000)])
    await expect(api.request('GET', `/api/words/${word}`)).rejects.toMatchObject({
      code: 'not-found',
    });
});
