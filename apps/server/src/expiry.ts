import { repeat, type Cancel } from '@tumbletile/runtime';
import type { Services } from '@tumbletile/server-kit';
import { DAY } from '@tumbletile/store';

export const SWEEP_EVERY_MS = 10 * 60 * 1000;
/** How far the clock may be from its last trusted reading without being doubted. */
const USUAL_GAP = { ahead: 45 * DAY, behind: DAY };

/** Deletes what has expired, every few minutes, for as long as the clock can be trusted. */
export function startSweeping({ store, rooms, clock, logger }: Services): Cancel {
  /** Counted by each node for itself, from what earlier runs have counted. */
  let doubted: number | null = null;
  let stopped = false;

  /** A clock that has jumped is trusted again after a day of running, or when it is put right. */
  async function mayBeSwept(now: number, ran: number): Promise<boolean> {
    const stored = await store.sweepClock.get();
    const trusted = stored.trusted ?? now;
    if (now - trusted <= USUAL_GAP.ahead && trusted - now <= USUAL_GAP.behind) {
      doubted = null;
      const swept = stored.swept ?? trusted;
      await store.sweepClock.set({ trusted: Math.max(trusted, now), doubted: 0, swept });
      return now >= trusted;
    }
    if (doubted === null) {
      logger.warn(
        `The clock says ${new Date(now).toISOString()}, but this data was last in use at ${new Date(trusted).toISOString()}. If the clock is wrong, put it right. Nothing expires until the server has run for a day.`,
      );
    }
    doubted = (doubted ?? stored.doubted) + ran;
    const believed = doubted >= DAY;
    await store.sweepClock.set(believed ? { trusted: now, doubted: 0 } : { doubted });
    if (believed) doubted = null;
    return believed;
  }

  async function sweep(): Promise<void> {
    const now = clock.now();
    if (!(await mayBeSwept(now, SWEEP_EVERY_MS))) return;
    const open = rooms.occupied;
    const codes = open.map(({ code }) => code);
    await store.rooms.touch(codes, now);
    await store.sweep(now);
  }

  function warn(error: unknown): void {
    if (!stopped) logger.warn({ err: error }, 'Expired data could not be deleted.');
  }

  const started = mayBeSwept(clock.now(), 0).catch(warn);
  const cancel = repeat(clock, SWEEP_EVERY_MS, () => started.then(sweep).catch(warn));
  return () => {
    stopped = true;
    cancel();
  };
}
