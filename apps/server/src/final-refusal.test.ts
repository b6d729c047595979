import { connect } from '@tumbletile/client';
import { expect, onTestFinished, test } from 'vitest';
import { serverForTest } from './testing/server-for-test.ts';

test('a client gives up on a room whose game the server does not have', async () => {
  const { server: before } = await serverForTest();
  const { code, token } = await before.host('snakes');
  const { server } = await serverForTest({ store: before.services.store, features: [] });
  const connection = connect({ server: server.url, code, token });
  onTestFinished(() => connection.close());
  await expect(connection.until()).rejects.toThrow('needs "snakes"');
  expect(connection.status).toBe('closed');
});
