import type { Clock } from '@tumbletile/runtime';
import type { LoggedProblem } from '@tumbletile/server-kit';
import type { Logger } from 'pino';

const KEPT = 20;
const LONGEST = 400;

/** A logger that also keeps its latest warnings and errors in `problems`, the latest first. */
export function keepingProblems(logger: Logger, clock: Clock, problems: LoggedProblem[]): Logger {
  const keeping = logger.child({});
  for (const level of ['warn', 'error'] as const) {
    const write = logger[level].bind(logger) as (...parts: unknown[]) => void;
    keeping[level] = (...parts: unknown[]): void => {
      write(...parts);
      const message = (parts.find((part) => typeof part === 'string') ?? '').slice(0, LONGEST);
      const before = problems[0]?.message === message ? problems.shift() : undefined;
      problems.unshift({ at: clock.now(), level, message, count: (before?.count ?? 0) + 1 });
      problems.splice(KEPT);
    };
  }
  return keeping;
}
