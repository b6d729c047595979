import { spawn, type ChildProcess } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { PassThrough, type Readable, type Writable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import type { Environment } from '@tumbletile/terminal';
import { expect, onTestFinished } from 'vitest';
import { main } from '../main.ts';

export const BIN = fileURLToPath(new URL('../../../../bin/tumbletile.js', import.meta.url));

export interface Ended {
  status: number | null;
  stdout: string;
  stderr: string;
}

/** A command line that is running, with a pipe at each end. */
export class Running {
  stdout = '';
  stderr = '';
  readonly ended: Promise<Ended>;

  constructor(
    readonly streams: { stdin: Writable; stdout: Readable; stderr: Readable },
    status: Promise<number | null>,
    readonly signal: (name: NodeJS.Signals) => unknown,
  ) {
    streams.stdout.setEncoding('utf8').on('data', (text: string) => (this.stdout += text));
    streams.stderr.setEncoding('utf8').on('data', (text: string) => (this.stderr += text));
    // A command may end before it has read all that it was given.
    streams.stdin.on('error', () => undefined);
    this.ended = status.then((code) => ({
      status: code,
      stdout: this.stdout,
      stderr: this.stderr,
    }));
  }

  type(text: string): this {
    this.streams.stdin.write(text);
    return this;
  }

  /** Gives the last of the input, and waits for the end. */
  finish(text = ''): Promise<Ended> {
    this.streams.stdin.end(text);
    return this.ended;
  }

  async says(text: string | RegExp): Promise<void> {
    await expect.poll(() => this.stdout + this.stderr).toMatch(text);
  }
}

/** Runs the command from its sources, in this process: cheap enough for hundreds of cases. */
export function start(args: string[], env: Environment = {}): Running {
  const streams = {
    stdin: new PassThrough(),
    stdout: new PassThrough(),
    stderr: new PassThrough(),
  };
  const io = Object.assign(new EventEmitter(), streams, { env, exit: () => undefined });
  const status = main(args, io).then(async (code) => {
    await Promise.all([streams.stdout, streams.stderr].map((stream) => once(stream.end(), 'end')));
    return code;
  });
  onTestFinished(() => void io.emit('SIGTERM'));
  return new Running(streams, status, (name) => io.emit(name));
}

/** Runs any program as a process of its own, without the settings of whoever runs the tests. */
export function startProgram(program: string, args: string[], env: Environment = {}): Running {
  const child = spawn(program, args, { env: { PATH: process.env.PATH, ...env } });
  onTestFinished(() => void child.kill('SIGKILL'));
  return new Running(child, statusOf(child), (name) => child.kill(name));
}

/** Runs the built command, as its users do. */
export function startBuilt(args: string[], env: Environment = {}): Running {
  return startProgram(process.execPath, [BIN, ...args], env);
}

async function statusOf(child: ChildProcess): Promise<number | null> {
  await once(child, 'close');
  return child.exitCode;
}

export function jsonLines<Value>(text: string): Value[] {
  return text
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line) as Value);
}
