import { Worker } from 'node:worker_threads';
import { bindingPath } from './binding.ts';

export type Statement = [sql: string, parameters: readonly unknown[]];
/** The later statements run only if the first has changed a row. */
export type Sequence = [Statement, ...Statement[]];
/** Of a sequence's first statement: the rows that it returned, or else how many it changed. */
export type Outcome = unknown[] | number;

export interface Write {
  sequences: Sequence[];
  /** Without this, a power cut may undo it. */
  synced: boolean;
}

export type Task = Write | { pragma: string } | { close: true };
export type Pragma = (pragma: string) => Promise<unknown>;

export interface ThreadSettings {
  binding: string;
  file: string;
  pragmas: readonly string[];
}

export interface Failure {
  message: string;
  code?: string;
}

interface Caller<Result> {
  resolve(result: Result): void;
  reject(error: unknown): void;
}

type WaitingWrite = Write & Caller<Outcome[]>;

/** An error of the binding's own class comes from the thread as a plain object. */
function errorOf({ message, code }: Partial<Failure>): Error {
  return Object.assign(new Error(message ?? code), { code });
}

/** Makes every write to a database on a thread, so that the event loop never waits for the disk. */
export class Writer {
  readonly #thread: Worker;
  /** Writes that wait together share one transaction, and so one `fsync`. */
  readonly #waiting: (WaitingWrite[] | (() => Promise<void>))[] = [];
  #running = false;
  /** Who waits for the thread's answer. It has one task at a time. */
  #caller: Caller<unknown> | undefined;
  #ended: Error | undefined;

  constructor(file: string, pragmas: readonly string[]) {
    const workerData: ThreadSettings = { binding: bindingPath(), file, pragmas };
    const script = new URL('writer-thread.js', import.meta.url);
    this.#thread = new Worker(script, { workerData, execArgv: [] })
      .on('message', ({ result, failure }: { result: unknown; failure?: Failure }) => {
        if (failure) this.#caller?.reject(errorOf(failure));
        else this.#caller?.resolve(result);
      })
      .on('error', (error) => this.#caller?.reject((this.#ended = errorOf(error))));
  }

  /** Applies all of a write or none of it. */
  write({ sequences, synced }: Write): Promise<Outcome[]> {
    return new Promise((resolve, reject) => {
      const write = { sequences, synced, resolve, reject };
      const last = this.#waiting.at(-1);
      if (Array.isArray(last)) last.push(write);
      else this.#waiting.push([write]);
      void this.#run();
    });
  }

  /** Does some work while nothing is being written. */
  alone<Result>(work: (pragma: Pragma) => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#waiting.push(() => work((pragma) => this.#ask({ pragma })).then(resolve, reject));
      void this.#run();
    });
  }

  /** The writes that are waiting are made first. */
  close(): Promise<void> {
    return this.alone(async () => {
      if (!this.#ended) await this.#ask({ close: true });
      this.#ended = new Error('The database has been closed.');
      await this.#thread.terminate();
    });
  }

  async #run(): Promise<void> {
    if (this.#running) return;
    this.#running = true;
    this.#thread.ref();
    for (let next; (next = this.#waiting.shift());)
      await (Array.isArray(next) ? this.#commit(next) : next());
    this.#thread.unref();
    this.#running = false;
  }

  async #commit(writes: WaitingWrite[]): Promise<void> {
    try {
      const outcomes = (await this.#ask({
        sequences: writes.flatMap(({ sequences }) => sequences),
        synced: writes.some(({ synced }) => synced),
      })) as Outcome[];
      for (const { sequences, resolve } of writes) resolve(outcomes.splice(0, sequences.length));
    } catch (error) {
      // One that is at fault must not take the others with it.
      if (writes.length > 1) for (const write of writes) await this.#commit([write]);
      else writes[0]?.reject(error);
    }
  }

  #ask(task: Task): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.#ended) throw this.#ended;
      this.#caller = { resolve, reject };
      this.#thread.postMessage(task);
    });
  }
}
