import type { Cancel, Clock } from '@tumbletile/runtime';

/** A clock that stands still until a test moves it. */
export class ManualClock implements Clock {
  readonly #timers = new Set<{ at: number; task: () => void }>();
  #elapsed = 0;

  constructor(private startedAt = Date.UTC(2030, 5, 15, 12)) {}

  now(): number {
    return this.startedAt + this.#elapsed;
  }

  elapsed(): number {
    return this.#elapsed;
  }

  after(ms: number, task: () => void): Cancel {
    const timer = { at: this.#elapsed + ms, task };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  /** Lets time pass, and runs once each timer that has come due. What they set off takes real time. */
  advance(ms: number): void {
    this.#elapsed += ms;
    for (const timer of [...this.#timers]
      .filter(({ at }) => at <= this.#elapsed)
      .sort((a, b) => a.at - b.at)) {
      if (this.#timers.delete(timer)) timer.task();
    }
  }

  /** Sets the time of day ahead or back, while no time passes. */
  jump(ms: number): void {
    this.startedAt += ms;
  }
}
