/** Work that can be paused wherever it yields. */
export type Steps<Result = void> = Generator<void, Result, void>;

/** How long one turn of the event loop spends on this work, and on one piece of it at a time. */
const TURN_MS = 5;
const SLICE_MS = 1;

/** Shares the event loop between long pieces of work, so that none keeps the others waiting. */
export class TimeSlices {
  /** Each takes one step, and says whether it has more. */
  readonly #waiting: (() => boolean)[] = [];
  #turnEndsAt: number | null = null;
  #working = false;

  constructor(private readonly defer: (task: () => void) => void) {}

  /** Begins at once, if this turn of the event loop has time left. */
  run<Result>(steps: Steps<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#waiting.push(() => {
        try {
          const step = steps.next();
          if (step.done) resolve(step.value);
          return !step.done;
        } catch (error) {
          reject(error);
          return false;
        }
      });
      this.#work();
    });
  }

  /**
   * Resolves in a turn that has time left, for work that cannot be paused. Callers go on one after
   * another, so the time that each takes counts against those behind it.
   */
  async wait(): Promise<void> {
    do await new Promise<void>(this.defer);
    while (performance.now() >= (this.#turnEndsAt ??= this.#beginTurn()));
  }

  #work(): void {
    if (this.#working || this.#waiting.length === 0) return;
    const turnEndsAt = (this.#turnEndsAt ??= this.#beginTurn());
    this.#working = true;
    for (let now = performance.now(); now < turnEndsAt; now = performance.now()) {
      const step = this.#waiting.shift();
      if (!step) break;
      let more = step();
      while (more && performance.now() < now + SLICE_MS) more = step();
      if (more) this.#waiting.push(step);
    }
    this.#working = false;
  }

  #beginTurn(): number {
    this.defer(() => {
      this.#turnEndsAt = null;
      this.#work();
    });
    return performance.now() + TURN_MS;
  }
}
