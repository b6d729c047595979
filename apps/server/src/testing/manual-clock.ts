import type { Cancel, Clock } from '@tumbletile/runtime';

/** A clock that stands still until a test moves it. */
export class ManualClock implements Clock {
  readonly #timers = new Set<{ at: number; task: () => void }>();

  constructor(private time = Date.UTC(2030, 5, 15, 12)) {}

  now(): number {
    return this.time;
  }

  after(ms: number, task: () => void): Cancel {
    const timer = { at: this.time + ms, task };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  /** Jumps ahead, and runs once each timer that has come due. What they set off takes real time. */
  advance(ms: number): void {
    this.time += ms;
    for (const timer of [...this.#timers]
      .filter(({ at }) => at <= this.time)
      .sort((a, b) => a.at - b.at)) {
      if (this.#timers.delete(timer)) timer.task();
    }
  }
}
