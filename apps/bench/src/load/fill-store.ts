import { randomBytes } from 'node:crypto';
import { createApi } from '@tumbletile/client';
import { startTestServer, throwDice } from '@tumbletile/server/testing';
import { openSqlite } from '@tumbletile/store';

const MATCHES_PER_ROOM = 10;

/** One real four-player match, as the store holds it. */
async function sampleMatch(): Promise<{ entries: string[]; replay: string }> {
  const server = await startTestServer();
  const players = await server.match('snakes', ['Player 1', 'Player 2', 'Player 3', 'Player 4']);
  await throwDice(players);
  const code = players[0]?.code ?? '';
  const { entries = [] } = (await server.services.store.rooms.read(code)) ?? {};
  const replay = JSON.stringify(
    await createApi(server.url).request('GET', `/api/rooms/${code}/replay`),
  );
  await server.close();
  return { entries, replay };
}

/** Fills a data folder with copies of that match: a replay for each, and each room's last log. */
export async function fillWithMatches(folder: string, matches: number): Promise<void> {
  const { entries, replay } = await sampleMatch();
  const [first = '', ...rest] = entries;
  const store = await openSqlite(folder);
  for (let room = 0; room < matches / MATCHES_PER_ROOM; room++) {
    const [code, at] = [randomBytes(4).toString('hex'), Date.now()];
    const finished = Array.from({ length: MATCHES_PER_ROOM }, (_, index) => {
      return {
        id: randomBytes(10).toString('hex'),
        match: index + 1,
        replay,
        publicFrom: 0,
        owner: null,
      };
    });
    if (await store.rooms.create(code, first, [], at))
      await store.rooms.commit([{ code, seq: 1, entries: rest, at, finished }]);
  }
  await store.close();
}
