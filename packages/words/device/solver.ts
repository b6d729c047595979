import type { WordLanguage } from '@tumbletile/lexicon/portable';
import type { Refusal } from '@tumbletile/protocol';
import { refuse } from '../messages/index.ts';
import type { Tasks } from '../server/tasks.ts';
import type { LexiconFiles, LoadedLexicons } from './lexicons.ts';

export interface Job {
  name: keyof Tasks;
  input: unknown;
  /** Those that the worker does not have yet. */
  files: [WordLanguage, LexiconFiles][];
}

export type Outcome = { result: unknown } | { error: string };

/** Runs the server's tasks in a web worker, which answers them in order. It starts on first use. */
export class Solver {
  #worker: Worker | undefined;
  #languagesSent = 0;
  readonly #waiting: ((outcome: Outcome) => void)[] = [];

  constructor(private readonly lexicons: LoadedLexicons) {}

  async run<Name extends keyof Tasks>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
  ): Promise<ReturnType<Tasks[Name]> | Refusal> {
    const files = [...this.lexicons.files].slice(this.#languagesSent);
    this.#languagesSent += files.length;
    (this.#worker ??= this.#start()).postMessage({ name, input, files } satisfies Job);
    const outcome = await new Promise<Outcome>((resolve) => this.#waiting.push(resolve));
    if ('result' in outcome) return outcome.result as ReturnType<Tasks[Name]>;
    console.error(outcome.error);
    return refuse('unavailable', 'words.device.no-solver');
  }

  #start(): Worker {
    const worker = new Worker(new URL('./solver-worker.ts', import.meta.url));
    worker.onmessage = ({ data }: MessageEvent<Outcome>) => this.#waiting.shift()?.(data);
    // Its script did not load. The next job tries again.
    worker.onerror = ({ message }) => {
      worker.terminate();
      this.#worker = undefined;
      this.#languagesSent = 0;
      for (const settle of this.#waiting.splice(0)) settle({ error: message });
    };
    return worker;
  }
}
