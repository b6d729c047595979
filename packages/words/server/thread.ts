import { Worker } from 'node:worker_threads';
import { refuse, type Refusal } from '@tumbletile/protocol';
import { systemClock, type Cancel } from '@tumbletile/runtime';

export interface ThreadOptions {
  script: URL;
  workerData: unknown;
  /** How many jobs may wait, beside the one that is running. */
  queue: number;
  /** A worker with nothing to do is ended after this long, which gives its memory back. */
  idleMs: number;
}

type AnyTasks<Tasks> = { [Name in keyof Tasks]: (input: never) => unknown };

interface Job {
  message: { name: PropertyKey; input: unknown };
  resolve(output: unknown): void;
  reject(error: unknown): void;
}

const BUSY = refuse(
  'rate-limited',
  'The server is busy thinking about other games. Try again in a moment.',
);
const CLOSED = refuse('unavailable', 'The server is shutting down. Try again in a moment.');
const HEAP = { maxOldGenerationSizeMb: 512, maxYoungGenerationSizeMb: 16 };

/** Runs jobs one at a time in a worker, which is started when one is needed. */
export class Thread<Tasks extends AnyTasks<Tasks>> {
  #worker: Worker | null = null;
  /** The first is the one that is running. */
  readonly #jobs: Job[] = [];
  #cancelRest: Cancel | null = null;
  #closed = false;

  constructor(private readonly options: ThreadOptions) {}

  /** Rejects if the worker dies of this job. The next job gets a new worker. */
  run<Name extends keyof Tasks>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
  ): Promise<ReturnType<Tasks[Name]> | Refusal> {
    if (this.#closed) return Promise.resolve(CLOSED);
    if (this.#jobs.length > this.options.queue) return Promise.resolve(BUSY);
    return new Promise((resolve, reject) => {
      if (this.#jobs.push({ message: { name, input }, resolve, reject }) === 1) this.#next();
    });
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#cancelRest?.();
    for (const job of this.#jobs.splice(0)) job.resolve(CLOSED);
    await this.#end();
  }

  #next(): void {
    this.#cancelRest?.();
    const [job] = this.#jobs;
    if (job) (this.#worker ??= this.#start()).postMessage(job.message);
    else this.#cancelRest = systemClock.after(this.options.idleMs, () => void this.#end());
  }

  #start(): Worker {
    const { script, workerData } = this.options;
    const worker = new Worker(script, { workerData, execArgv: [], resourceLimits: HEAP });
    const died = (error: unknown): void => {
      if (this.#worker !== worker) return;
      this.#worker = null;
      this.#jobs.shift()?.reject(error);
      this.#next();
    };
    return worker
      .on('message', (output) => {
        if (this.#worker !== worker) return;
        this.#jobs.shift()?.resolve(output);
        this.#next();
      })
      .on('error', died)
      .on('exit', (status) => died(new Error(`A worker thread ended with status ${status}.`)));
  }

  async #end(): Promise<void> {
    const worker = this.#worker;
    this.#worker = null;
    await worker?.terminate();
  }
}
