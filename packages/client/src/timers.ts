/** Runs a task later, and gives a way to call it off. Tests pass their own. */
export type After = (ms: number, task: () => void) => () => void;

export const afterTimeout: After = (ms, task) => {
  const timer = setTimeout(task, ms);
  return () => clearTimeout(timer);
};
