import type { Refusal } from '@tumbletile/protocol';
import type { Tinypool } from 'tinypool';
import { refuse } from '../messages/index.ts';
import { KeyedQueue } from './keyed-queue.ts';

export interface ThreadOptions {
  /** A module whose default export has the tasks as its methods. */
  script: URL;
  workerData?: object;
  /** How many jobs of a guest, guests of an address, and addresses in all may be waiting. */
  limits: { guest: number; address: number; total: number };
  /** A worker with nothing to do is ended after this long, which gives its memory back. */
  idleMs: number;
}

/** On whose behalf a job runs. */
export interface Requester {
  guest: string;
  address: string;
}

type AnyTasks<Tasks> = { [Name in keyof Tasks]: (input: never) => unknown };

const CLOSED = refuse('unavailable', 'words.solver.closed');

/** The worker module of this name beside the calling module: TypeScript, or its bundle. */
export function workerBeside(caller: string, name: string): URL {
  return new URL(`${name}.${caller.endsWith('.ts') ? 'ts' : 'js'}`, caller);
}

/**
 * Runs jobs one at a time in a worker, which is started when one is needed. Addresses take turns, as
 * do the guests of one address, so no one's backlog holds up anyone else for more than a job.
 */
export class Thread<Tasks extends AnyTasks<Tasks>> {
  readonly #filename: string;
  readonly #queues: Record<keyof ThreadOptions['limits'], KeyedQueue>;
  #pool: Promise<Tinypool> | undefined;
  #closed = false;

  constructor(private readonly options: ThreadOptions) {
    const { script, limits } = options;
    const isSource = script.pathname.endsWith('.ts');
    this.#filename = (isSource ? new URL('source-worker.js', import.meta.url) : script).href;
    this.#queues = {
      guest: new KeyedQueue(limits.guest),
      address: new KeyedQueue(limits.address),
      total: new KeyedQueue(limits.total),
    };
  }

  /** Rejects if the task throws or its worker dies. The next job then gets a new worker. */
  run<Name extends keyof Tasks & string>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
    requester: Requester,
  ): Promise<ReturnType<Tasks[Name]> | Refusal> {
    const { guest, address, total } = this.#queues;
    return guest.run(requester.guest, () =>
      address.run(requester.address, () => total.run('', () => this.#runNow(name, input))),
    );
  }

  async close(): Promise<void> {
    this.#closed = true;
    await (await this.#pool)?.destroy();
  }

  async #openPool(): Promise<Tinypool> {
    const { script, workerData, idleMs } = this.options;
    // Loading it with the server would delay every start.
    const { Tinypool } = await import('tinypool');
    return new Tinypool({
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: idleMs,
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: 512, maxYoungGenerationSizeMb: 16 },
      workerData: { ...workerData, script: script.href },
    });
  }

  async #runNow<Result>(name: string, input: unknown): Promise<Result | Refusal> {
    const pool = await (this.#pool ??= this.#openPool());
    if (this.#closed) return CLOSED;
    try {
      // Named here and not to the pool, a script that cannot load fails the job and strands none.
      return (await pool.run(input, { filename: this.#filename, name })) as Result;
    } catch (error) {
      if (this.#closed) return CLOSED;
      throw error;
    }
  }
}
