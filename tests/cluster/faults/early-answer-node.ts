import { setTimeout as pause } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { featureTables } from '@tumbletile/server';
import { startTestServer } from '@tumbletile/server/testing';
import { openPostgres, type StoredRooms } from '@tumbletile/store';

const LAG_MS = 2000;

/** Reports moves as stored, and stores them a moment later. It loses them only if it is killed. */
function answeringEarly(rooms: StoredRooms): StoredRooms {
  let written: Promise<unknown> = Promise.resolve();
  return {
    ...rooms,
    commit(writes) {
      // Seating, starting and finishing are done properly, so that it is moves that go missing.
      const proper = writes.some((write) => write.members);
      const stored = Promise.all([written, pause(proper ? 0 : LAG_MS)]).then(() =>
        rooms.commit(writes),
      );
      written = stored;
      return proper ? stored : Promise.resolve(writes.map(() => true));
    },
    read: (code, after) => written.then(() => rooms.read(code, after)),
  };
}

// A node that publishes before it commits, for the checker to catch.
const text = { type: 'string' } as const;
const { values } = parseArgs({ options: { port: text, 'database-url': text }, strict: false });
const store = await openPostgres(String(values['database-url']), featureTables());
await startTestServer({
  port: Number(values.port),
  store: { ...store, rooms: answeringEarly(store.rooms) },
});
