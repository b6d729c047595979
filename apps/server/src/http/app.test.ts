import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { scratchFolder } from '../testing/index.ts';
import { serverForTest } from '../testing/server-for-test.ts';

const webRoot = scratchFolder();
writeFileSync(join(webRoot, 'index.html'), '<head><!--head--></head>');
afterAll(() => rmSync(webRoot, { recursive: true }));

describe('a failure has a fitting status, a code and a sentence', () => {
  test.each([
    { body: '{"game":"chess"}', status: 400, says: 'snakes or words' },
    { body: '{"game":"snakes","options":{"turnSeconds":4}}', status: 400, says: 'turnSeconds' },
    { body: '{"game":"words","options":{"tiles":99}}', status: 400, says: 'tiles' },
    { body: '{"game":"words","options":{"deck":"WHALE"}}', status: 400, says: 'deck' },
    { body: '{"game":"snakes","options":[]}', status: 400, says: 'object' },
    { body: '{"game":', status: 400, says: 'JSON' },
    { body: '', status: 400, says: 'game' },
    { body: `{"game":"${'a'.repeat(100_000)}"}`, status: 413, says: '64 KB' },
    { body: '{"game":"snakes"}', token: 'wrong', status: 401, says: 'token' },
    { path: '/api/rooms/C2C2C2', status: 404, says: 'no room' },
    { path: '/api/rooms/%E0', status: 400, says: 'decoded' },
    { path: '/api/replays/%00', status: 404, says: 'no replay' },
    { path: '/api/rooms', status: 404, says: 'nothing' },
    { path: '/metrics.txt', status: 404, says: 'nothing' },
  ])('$status: $says', async ({ path = '/api/rooms', body, token, status, says }) => {
    const { server } = await serverForTest({ webRoot });
    const headers = { authorization: `Bearer ${token ?? (await server.guest()).token}` };
    const response = await fetch(server.url + path, {
      method: body === undefined ? 'GET' : 'POST',
      headers,
      body,
    });
    expect(response.status).toBe(status);
    expect(await response.json()).toEqual({
      code: expect.any(String),
      message: expect.stringContaining(says),
      reason: expect.any(String),
      params: expect.any(Object),
    });
  });
});
