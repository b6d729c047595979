import { expect, test } from 'vitest';
import { serverForTest } from './testing/fixture.ts';

test('a room that someone has open is not swept, however long it stands still', async () => {
  const { server, clock } = await serverForTest();
  const { api } = await server.guest();
  const abandoned = await api.createRoom('snakes');
  const { code } = await server.host('snakes');

  clock.advance(31 * 24 * 60 * 60 * 1000);
  const kept = async (): Promise<string[]> => [
    ...(await server.services.store.rooms.seqs([abandoned.code, code])).keys(),
  ];
  await expect.poll(kept).toEqual([code]);
});
