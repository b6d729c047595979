import { setTimeout as pause } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { startTestServer } from '@tumbletile/server/testing';
import { openPostgres, type RoomLog } from '@tumbletile/store';

const LAG_MS = 300;

/** Says that each write is stored, and stores it a moment later. Left alone, it loses nothing. */
function hasty(rooms: RoomLog): RoomLog {
  let written: Promise<unknown> = Promise.resolve();
  return {
    ...rooms,
    commit(writes) {
      written = Promise.all([written, pause(LAG_MS)]).then(() => rooms.commit(writes));
      return Promise.resolve(writes.map(() => true));
    },
    read: (code, after) => written.then(() => rooms.read(code, after)),
  };
}

// A node that publishes before it commits, for the checker to catch.
const text = { type: 'string' } as const;
const { values } = parseArgs({ options: { port: text, 'database-url': text }, strict: false });
const store = await openPostgres(String(values['database-url']));
await startTestServer({
  port: Number(values.port),
  store: { ...store, rooms: hasty(store.rooms) },
});
