import type { Refusal } from '@tumbletile/protocol';
import { refuse } from '../messages/index.ts';

const BUSY = refuse('rate-limited', 'words.solver.busy');

/** Runs the jobs of one key one after another, and refuses those past `limit` unfinished ones. */
export class KeyedQueue {
  readonly #queues = new Map<string, { size: number; last: Promise<unknown> }>();

  constructor(private readonly limit: number) {}

  run<Result>(key: string, job: () => Promise<Result>): Promise<Result | Refusal> {
    const queue = this.#queues.get(key) ?? { size: 0, last: Promise.resolve() };
    if (queue.size >= this.limit) return Promise.resolve(BUSY);
    const result = queue.last.then(job).finally(() => {
      if (--queue.size === 0) this.#queues.delete(key);
    });
    queue.size++;
    queue.last = result.catch(() => undefined);
    this.#queues.set(key, queue);
    return result;
  }
}
