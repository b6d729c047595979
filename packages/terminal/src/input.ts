import { createInterface, emitKeypressEvents, type Interface, type Key } from 'node:readline';
import type { Stdin, Stdout } from './process-io.ts';

/** An endless pipe is held back once so many of its lines are waiting. */
const BACKLOG = 1000;

/** Whether a key is one that types something. */
export function isCharacter(key: string): boolean {
  return /^\P{Cc}$/u.test(key);
}

/** What the player types: whole lines, or on a terminal single keys. Nothing typed ahead is lost. */
export class Input {
  #waiting: string[] = [];
  #ended = false;
  #lines: Interface | null = null;
  #stopKeys: (() => void) | null = null;
  readonly #readers: (() => void)[] = [];

  constructor(
    private readonly stdin: Stdin,
    /** Where a terminal echoes what is typed; `null` for a pipe. */
    private readonly echo: Stdout | null,
    private readonly interrupt: () => void,
  ) {}

  get hasWaiting(): boolean {
    return this.#waiting.length > 0;
  }

  /** The next line or key, left in place. `null` at the end of input. */
  async peek(): Promise<string | null> {
    if (!this.#stopKeys) this.#readLines();
    while (!this.hasWaiting && !this.#ended) {
      this.#lines?.resume();
      await new Promise<void>((wake) => this.#readers.push(wake));
    }
    return this.#waiting[0] ?? null;
  }

  async next(): Promise<string | null> {
    await this.peek();
    return this.#waiting.shift() ?? null;
  }

  /** Shows a question on a terminal, where the answer can be edited behind it. */
  prompt(question: string): void {
    this.#readLines();
    if (this.#ended) return;
    this.#lines?.setPrompt(question);
    this.#lines?.prompt();
  }

  /** From now on, each key counts at once: as the character that it types, or by a name such as `left`. */
  readKeys(): void {
    if (this.#stopKeys || this.#ended) return;
    this.#closeLines();
    const pressed = (text: string | undefined, { name = '', ctrl }: Key): void => {
      if (ctrl && name === 'c') this.interrupt();
      else if (ctrl && name === 'd') this.#end();
      else if (!ctrl) this.#add(text && isCharacter(text) ? text : name);
    };
    const ended = (): void => this.#end();
    emitKeypressEvents(this.stdin);
    this.stdin.setRawMode?.(true);
    this.stdin.on('keypress', pressed).on('end', ended).resume();
    this.#stopKeys = () => {
      this.stdin.off('keypress', pressed).off('end', ended).pause();
      this.stdin.setRawMode?.(false);
    };
  }

  /** Drops what is waiting, and gives the terminal back as it was. */
  close(): void {
    const wasPiping = this.#lines && !this.echo;
    this.#waiting = [];
    this.#closeLines();
    this.#stopKeys?.();
    this.#stopKeys = null;
    // A pipe that its writer holds open would keep the process alive.
    if (wasPiping) this.stdin.destroy();
    this.#end();
  }

  #readLines(): void {
    if (this.#lines || this.#ended) return;
    const output = this.echo ?? undefined;
    const lines = createInterface({
      input: this.stdin,
      output,
      terminal: Boolean(output),
      crlfDelay: Infinity,
    });
    this.#lines = lines
      .on('line', (line) => this.#add(line))
      .on('SIGINT', this.interrupt)
      .on('error', () => this.#end())
      .on('close', () => this.#lines === lines && this.#end());
  }

  #closeLines(): void {
    const lines = this.#lines;
    this.#lines = null;
    lines?.removeAllListeners('line').close();
  }

  #add(entry: string): void {
    if (this.#waiting.push(entry) > BACKLOG) this.#lines?.pause();
    this.#notify();
  }

  #end(): void {
    this.#ended = true;
    this.#notify();
  }

  #notify(): void {
    for (const wake of this.#readers.splice(0)) wake();
  }
}
