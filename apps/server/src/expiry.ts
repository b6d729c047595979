import { repeat, type Cancel } from '@tumbletile/runtime';
import type { Services } from '@tumbletile/server-kit';
import type { Expiry } from '@tumbletile/store';

const DAY = 24 * 60 * 60 * 1000;
const KEPT_DAYS = { rooms: 30, replays: 365, guests: 400, lists: 400 };
const SWEEP_EVERY_MS = 10 * 60 * 1000;

function expiryAt(now: number): Expiry {
  const { rooms, replays, guests, lists } = KEPT_DAYS;
  return {
    now,
    rooms: now - rooms * DAY,
    replays: now - replays * DAY,
    guests: now - guests * DAY,
    lists: now - lists * DAY,
  };
}

export function startSweeping({ store, rooms, clock, logger }: Services): Cancel {
  async function sweep(): Promise<void> {
    const open = [...rooms.awake.values()].filter(({ connections }) => connections.size > 0);
    const codes = open.map(({ code }) => code);
    await store.rooms.touch(codes, clock.now());
    await store.sweep(expiryAt(clock.now()));
  }
  return repeat(clock, SWEEP_EVERY_MS, () =>
    sweep().catch((error: unknown) => logger.warn({ err: error }, 'The store could not be swept.')),
  );
}
