import { isRefusal, refuse, type Refusal } from '@tumbletile/protocol';
import { repeat, systemClock, type Cancel } from '@tumbletile/runtime';
import { SingleFlight, type Services } from '@tumbletile/server-kit';
import type { Tasks } from '@tumbletile/words/server/tasks.ts';
import type { Thread } from '@tumbletile/words/server/thread.ts';
import { addDays, beginningOf, currentDates, endOf, isDate, type Puzzle } from '../rules/index.ts';

/** Real time, whatever the server's clock: it is there to leave the processor to start-up. */
const FIRST_LOOK_MS = 3000;
const LOOK_EVERY_MS = 60 * 60 * 1000;

/** The daily puzzles. Any node may make one, and the store keeps the first for all of them. */
export class Puzzles {
  readonly #flights = new SingleFlight<Puzzle | Refusal>();

  constructor(
    private readonly services: Pick<Services, 'store' | 'clock' | 'logger'>,
    private readonly solver: Thread<Tasks>,
  ) {}

  /** The puzzle of a date that has begun somewhere. */
  async of(date: unknown): Promise<(Puzzle & { date: string }) | Refusal> {
    if (!isDate(date))
      return refuse('bad-request', 'That is not a date: write it like 2030-06-15.');
    const now = this.services.clock.now();
    if (now < beginningOf(date)) {
      return refuse(
        'not-found',
        `${date} has not begun anywhere yet. Check the date on your device.`,
      );
    }
    const puzzle = now < endOf(date) ? await this.#storedOrNew(date) : await this.#stored(date);
    if (!puzzle) return refuse('not-found', `This server had no puzzle on ${date}.`);
    return isRefusal(puzzle) ? puzzle : { ...puzzle, date };
  }

  /** Keeps the puzzles made up to a day ahead, so that no one waits for one. */
  keepAhead(): Cancel {
    let cancelled = false;
    const look = async (): Promise<void> => {
      const dates = currentDates(this.services.clock.now());
      try {
        for (const date of new Set([...dates, ...dates.map((today) => addDays(today, 1))])) {
          if (!cancelled) await this.#storedOrNew(date);
        }
      } catch (error) {
        if (!cancelled)
          this.services.logger.warn({ err: error }, 'The coming puzzles could not be made.');
      }
    };
    let cancel = systemClock.after(FIRST_LOOK_MS, () => {
      cancel = repeat(this.services.clock, LOOK_EVERY_MS, look);
      void look();
    });
    return () => {
      cancelled = true;
      cancel();
    };
  }

  async #stored(date: string): Promise<Puzzle | null> {
    const stored = await this.services.store.dailies.puzzle(date);
    return stored === null ? null : (JSON.parse(stored) as Puzzle);
  }

  #storedOrNew(date: string): Promise<Puzzle | Refusal> {
    return this.#flights.share(date, async () => (await this.#stored(date)) ?? this.#make(date));
  }

  async #make(date: string): Promise<Puzzle | Refusal> {
    const made = await this.solver.run('puzzle', null);
    if (isRefusal(made)) return made;
    return JSON.parse(
      await this.services.store.dailies.offerPuzzle(date, JSON.stringify(made)),
    ) as Puzzle;
  }
}
