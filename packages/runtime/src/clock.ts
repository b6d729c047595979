export type Cancel = () => void;

export interface Clock {
  /** The time of day, in milliseconds since the epoch. It can be set, and so jump either way. */
  now(): number;
  /** Milliseconds since some fixed moment. It never jumps, and timers run on it. */
  elapsed(): number;
  after(ms: number, task: () => void): Cancel;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  elapsed: () => performance.now(),
  after(ms, task) {
    const timer = setTimeout(task, ms);
    return () => clearTimeout(timer);
  },
};

/** Runs a task again and again, each time this long after the last run has ended. */
export function repeat(clock: Clock, ms: number, task: () => void | Promise<void>): Cancel {
  let cancelled = false;
  let cancel: Cancel;
  const schedule = (): void => {
    if (!cancelled) cancel = clock.after(ms, () => void Promise.resolve(task()).finally(schedule));
  };
  schedule();
  return () => {
    cancelled = true;
    cancel();
  };
}
