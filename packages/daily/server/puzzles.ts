import { loadCommon, type Lexicon } from '@tumbletile/lexicon';
import { isRefusal, type Refusal } from '@tumbletile/protocol';
import { repeat, systemClock, type Cancel } from '@tumbletile/runtime';
import { SingleFlight, type Services } from '@tumbletile/server-kit';
import type { WordLanguage } from '@tumbletile/words/rules';
import { Thread, workerBeside, type Requester } from '@tumbletile/words/server/thread.ts';
import type { Solution } from '@tumbletile/words/solver';
import { LRUCache } from 'lru-cache';
import { refuse } from '../messages/index.ts';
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
  /** By language and deck. */
  readonly #newSolutions = new LRUCache<string, Solution>({ max: 400 });
  readonly #common = new Map<WordLanguage, Lexicon>();
  /** Puzzles are made ahead only in these, so that no dictionary loads before someone wants it. */
  readonly #inUse = new Set<WordLanguage>(['en']);
  #cancelChecks: Cancel | undefined;
  #closed = false;

  constructor(private readonly services: Pick<Services, 'store' | 'clock' | 'logger'>) {}

  /** Until this is called, a puzzle is made only when it is asked for. */
  makeAhead(): void {
    this.#cancelChecks = systemClock.after(FIRST_CHECK_MS, () => {
      this.#cancelChecks = repeat(this.services.clock, CHECK_EVERY_MS, () => this.#makeMissing());
      void this.#makeMissing();
    });
  }

  /** The puzzle of a date that has begun somewhere. */
  async of(language: WordLanguage, date: unknown): Promise<(Puzzle & { date: string }) | Refusal> {
    if (!isDate(date)) return refuse('bad-request', 'daily.not-a-date');
    const now = this.services.clock.now();
    if (now < beginningOf(date)) return refuse('not-found', 'daily.not-begun', { date });
    this.#inUse.add(language);
    const puzzle =
      now < endOf(date)
        ? await this.#storedOrNew(language, date)
        : await this.#stored(language, date);
    if (!puzzle) return refuse('not-found', 'daily.no-puzzle', { date });
    return isRefusal(puzzle) ? puzzle : { ...puzzle, date };
  }

  /** A stored solution may hold a word that has since left the everyday list. Another is then found. */
  async solutionOf(
    language: WordLanguage,
    puzzle: Puzzle,
    requester: Requester,
  ): Promise<Puzzle | null> {
    const { deck, score, optimal, words, actions } = puzzle;
    if (this.#isEveryday(language, puzzle)) return { deck, score, optimal, words, actions };
    const key = `${language} ${deck}`;
    const line =
      this.#newSolutions.get(key) ??
      (await this.#thread.run('solve', { language, deck }, requester));
    if (isRefusal(line)) return null;
    this.#newSolutions.set(key, line);
    return { ...line, deck };
  }

  /** The stored solution, if it may be shown. */
  async clearingLine(language: WordLanguage, date: unknown): Promise<Solution | null> {
    const puzzle = await this.of(language, date);
    if (isRefusal(puzzle) || !this.#isEveryday(language, puzzle)) return null;
    const { score, optimal, words, actions } = puzzle;
    return { score, optimal, words, actions };
  }

  close(): Promise<void> {
    this.#closed = true;
    this.#cancelChecks?.();
    return this.#thread.close();
  }

  #isEveryday(language: WordLanguage, { words }: Puzzle): boolean {
    const common = this.#common.get(language) ?? loadCommon(language);
    this.#common.set(language, common);
    return words.every((word) => common.has(word));
  }

  async #makeMissing(): Promise<void> {
    const { clock, logger } = this.services;
    const dates = currentDates(clock.now());
    const coming = new Set([...dates, ...dates.map((today) => addDays(today, 1))]);
    try {
      for (const language of this.#inUse) {
        for (const date of coming) if (!this.#closed) await this.#storedOrNew(language, date);
      }
    } catch (error) {
      if (!this.#closed) logger.warn({ err: error }, 'The coming puzzles could not be made.');
    }
  }

  async #stored(language: WordLanguage, date: string): Promise<Puzzle | null> {
    const stored = await dailyQueries(this.services.store, language).puzzle(date);
    return stored === null ? null : (JSON.parse(stored) as Puzzle);
  }

  #storedOrNew(language: WordLanguage, date: string): Promise<Puzzle | Refusal> {
    return this.#making.share(
      `${language} ${date}`,
      async () => (await this.#stored(language, date)) ?? this.#make(language, date),
    );
  }

  async #make(language: WordLanguage, date: string): Promise<Puzzle | Refusal> {
    const made = await this.#thread.run('make', language, SERVER);
    if (isRefusal(made)) return made;
    return JSON.parse(
      await dailyQueries(this.services.store, language).offerPuzzle(date, JSON.stringify(made)),
    ) as Puzzle;
  }
}
