import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

const START_MS = 60_000;
const PROBE_MS = 5000;
const KEPT_OUTPUT = 200_000;

/** Looks on the PATH and then in `folders`, where Debian keeps what is not for everyday use. */
export function findProgram(name: string, debianPackage: string, folders: string[]): string {
  const found = [...(process.env.PATH ?? '').split(delimiter), ...folders]
    .map((folder) => join(folder, name))
    .find((file) => existsSync(file));
  if (!found) throw new Error(`${name} was not found. Try: apt-get install ${debianPackage}`);
  return found;
}

export interface Launch {
  command: string;
  args: string[];
  options?: SpawnOptions;
  /** Ends it, with any children, at once. */
  abort: NodeJS.Signals;
  isReady(): Promise<boolean>;
}

/** A server in a child process, which can be stopped and started again, and ends with this one. */
export class Program {
  /** The end of what it has written, over all of its runs. */
  output = '';
  #child: ChildProcess | null = null;
  #exited: Promise<number | null> = Promise.resolve(null);

  constructor(private readonly launch: Launch) {}

  get running(): boolean {
    return this.#child !== null;
  }

  get pid(): number | undefined {
    return this.#child?.pid;
  }

  async start(): Promise<void> {
    // The end of a run that was only just killed must not be taken for the end of this one.
    await this.#exited;
    const { command, args, options, abort } = this.launch;
    const child = spawn(command, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
    const keep = (text: unknown): void => {
      this.output = (this.output + String(text)).slice(-KEPT_OUTPUT);
    };
    const endChild = (): void => this.signal(abort);
    child.on('error', keep);
    child.stdout.on('data', keep);
    child.stderr.on('data', keep);
    process.on('exit', endChild);
    this.#child = child;
    this.#exited = new Promise((resolve) => {
      child.on('close', (status) => {
        process.off('exit', endChild);
        this.#child = null;
        resolve(status);
      });
    });

    const deadline = Date.now() + START_MS;
    // A probe that never settles would otherwise keep the deadline from being looked at.
    const probe = (): Promise<boolean> =>
      Promise.race([this.launch.isReady(), pause(PROBE_MS, false, { ref: false })]);
    while (!(await probe().catch(() => false))) {
      if (!this.running || Date.now() > deadline) {
        await this.stop();
        throw new Error(`${command} did not start:\n${this.output}`);
      }
      await pause(50);
    }
  }

  signal(signal: NodeJS.Signals): void {
    this.#child?.kill(signal);
  }

  /** Gives its exit status, or `null` if the signal ended it. */
  stop(signal: NodeJS.Signals = this.launch.abort): Promise<number | null> {
    this.signal(signal);
    this.signal('SIGCONT');
    return this.#exited;
  }
}
