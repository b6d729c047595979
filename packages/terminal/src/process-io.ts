import type { Readable, Writable } from 'node:stream';

export type Stdin = Readable & { isTTY?: boolean; setRawMode?(raw: boolean): unknown };
export type Stdout = Writable & { isTTY?: boolean; columns?: number; rows?: number };
export type Environment = Readonly<Record<string, string | undefined>>;

/** The part of `process` that the command uses, so that a test can run many in one process. */
export interface ProcessIo {
  readonly stdin: Stdin;
  readonly stdout: Stdout;
  readonly stderr: Stdout;
  readonly env: Environment;
  on(signal: NodeJS.Signals, listener: () => void): unknown;
  off(signal: NodeJS.Signals, listener: () => void): unknown;
  exit(status: number): void;
}
