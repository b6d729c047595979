import { loadCommon, type Lexicon } from '@tumbletile/lexicon';
import { isRefusal, refuse, type Refusal } from '@tumbletile/protocol';
import { repeat, systemClock, type Cancel } from '@tumbletile/runtime';
import { SingleFlight, type Services } from '@tumbletile/server-kit';
import { Thread, workerBeside, type Requester } from '@tumbletile/words/server/thread.ts';
import type { Solution } from '@tumbletile/words/solver';
import { LRUCache } from 'lru-cache';
import { addDays, beginningOf, currentDates, endOf, isDate, type Puzzle } from '../rules/index.ts';
import type { PuzzleTasks } from './puzzle-worker.ts';
import { dailyQueries } from './daily-queries.ts';

/** The first check for missing puzzles waits this long, to leave the processor to start-up. */
const FIRST_CHECK_MS = 3000;
const CHECK_EVERY_MS = 60 * 60 * 1000;
const SERVER = { guest: '', address: '' };

/**
 * The daily puzzles, made up to a day ahead so that no one waits for one. Any node may make one, and
 * the store keeps the first for all of them.
 */
export class Puzzles {
  readonly #making = new SingleFlight<Puzzle | Refusal>();
  readonly #thread = new Thread<PuzzleTasks>({
    script: workerBeside(import.meta.url, 'puzzle-worker'),
    limits: { guest: 9, address: 50, total: 20 },
    idleMs: 2000,
  });
  /** By deck. */
  readonly #newSolutions = new LRUCache<string, Solution>({ max: 400 });
  #common: Lexicon | undefined;
  #cancelChecks: Cancel;
  #closed = false;

  constructor(private readonly services: Pick<Services, 'store' | 'clock' | 'logger'>) {
    this.#cancelChecks = systemClock.after(FIRST_CHECK_MS, () => {
      this.#cancelChecks = repeat(services.clock, CHECK_EVERY_MS, () => this.#makeMissing());
      void this.#makeMissing();
    });
  }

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

  /** A stored solution may hold a word that has since left the everyday list. Another is then found. */
  async solutionOf(puzzle: Puzzle, requester: Requester): Promise<Puzzle | null> {
    const { deck, score, optimal, words, actions } = puzzle;
    if (this.#isEveryday(puzzle)) return { deck, score, optimal, words, actions };
    const line = this.#newSolutions.get(deck) ?? (await this.#thread.run('solve', deck, requester));
    if (isRefusal(line)) return null;
    this.#newSolutions.set(deck, line);
    return { ...line, deck };
  }

  /** The stored solution, if it may be shown. */
  async clearingLine(date: unknown): Promise<Solution | null> {
    const puzzle = await this.of(date);
    if (isRefusal(puzzle) || !this.#isEveryday(puzzle)) return null;
    const { score, optimal, words, actions } = puzzle;
    return { score, optimal, words, actions };
  }

  close(): Promise<void> {
    this.#closed = true;
    this.#cancelChecks();
    return this.#thread.close();
  }

  #isEveryday({ words }: Puzzle): boolean {
    return words.every((this.#common ??= loadCommon()).has);
  }

  async #makeMissing(): Promise<void> {
    const { clock, logger } = this.services;
    const dates = currentDates(clock.now());
    try {
      for (const date of new Set([...dates, ...dates.map((today) => addDays(today, 1))])) {
        if (!this.#closed) await this.#storedOrNew(date);
      }
    } catch (error) {
      if (!this.#closed) logger.warn({ err: error }, 'The coming puzzles could not be made.');
    }
  }

  async #stored(date: string): Promise<Puzzle | null> {
    const stored = await dailyQueries(this.services.store).puzzle(date);
    return stored === null ? null : (JSON.parse(stored) as Puzzle);
  }

  #storedOrNew(date: string): Promise<Puzzle | Refusal> {
    return this.#making.share(date, async () => (await this.#stored(date)) ?? this.#make(date));
  }

  async #make(date: string): Promise<Puzzle | Refusal> {
    const made = await this.#thread.run('make', undefined, SERVER);
    if (isRefusal(made)) return made;
    return JSON.parse(
      await dailyQueries(this.services.store).offerPuzzle(date, JSON.stringify(made)),
    ) as Puzzle;
  }
}
