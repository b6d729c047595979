import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { on, once } from 'node:events';
import { availableParallelism } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { freePort } from '@tumbletile/server/testing/free-port';
import { buildSync } from 'esbuild';
import type { Reading, ReadingMode } from './probe.ts';

const TIMEOUT_MS = 60_000;

/** Pins the generator to the second core. Servers then get the first. */
export const pinned =
  availableParallelism() > 1 &&
  spawnSync('taskset', ['-a', '-p', '-c', '1', String(process.pid)]).status === 0;

const built = new Set<string>();

/** Plain JavaScript for a TypeScript entry point, so that no server carries a loader. */
export function compiled(source: URL): string {
  const path = fileURLToPath(source);
  const outfile = join(dirname(path), 'dist', basename(path).replace(/ts$/, 'js'));
  // Once, or it could be rewritten under a server that is starting.
  if (built.has(outfile)) return outfile;
  built.add(outfile);
  const external = ['socket.io', '@colyseus/*', 'boardgame.io'];
  buildSync({
    entryPoints: [path],
    outfile,
    external,
    bundle: true,
    format: 'esm',
    platform: 'node',
  });
  return outfile;
}

/** A server under measurement, in a process of its own. */
export class MeasuredServer {
  private constructor(
    readonly url: string,
    readonly startMs: number,
    private readonly child: ChildProcess,
  ) {}

  /** `script` is started with PORT set, and is ready when `readyPath` answers. */
  static async start(
    script: string[],
    readyPath = '/',
    extraEnv: Record<string, string> = {},
  ): Promise<MeasuredServer> {
    const port = await freePort();
    const probe = pathToFileURL(compiled(new URL('probe.ts', import.meta.url))).href;
    const node = [
      process.execPath,
      ...(process.env.SERVER_NODE_FLAGS?.split(' ') ?? []),
      '--expose-gc',
      '--import',
      probe,
    ];
    const [command = '', ...args] = [...(pinned ? ['taskset', '-c', '0'] : []), ...node, ...script];
    const began = performance.now();
    const env = { ...process.env, ...extraEnv, PORT: String(port), NODE_ENV: 'production' };
    const child = spawn(command, args, { env, stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });

    const url = `http://127.0.0.1:${port}`;
    while (!(await fetch(url + readyPath).catch(() => null))) {
      if (child.exitCode !== null || performance.now() - began > TIMEOUT_MS) {
        child.kill();
        throw new Error(`${script.join(' ')} did not start.`);
      }
      await pause(10);
    }
    return new MeasuredServer(url, performance.now() - began, child);
  }

  async read(mode: ReadingMode = 'none'): Promise<Reading> {
    this.child.send(mode);
    for await (const [message] of on(this.child, 'message', {
      signal: AbortSignal.timeout(TIMEOUT_MS),
    })) {
      // Colyseus sends messages of its own to whatever started it.
      if (typeof (message as Partial<Reading>).cpu === 'number') return message as Reading;
    }
    throw new Error('The server gave no reading.');
  }

  /** Waits out what a server does once after it starts: Tumbletile makes its puzzles in a thread. */
  async waitUntilIdle(ms: number): Promise<void> {
    await pause(ms);
    const deadline = performance.now() + TIMEOUT_MS;
    // The thread that writes to SQLite stays.
    while ((await this.read()).workers > 1) {
      if (performance.now() > deadline) throw new Error('The server never became idle.');
      await pause(250);
    }
  }

  async stop(): Promise<void> {
    if (this.child.exitCode !== null) return;
    this.child.disconnect();
    await once(this.child, 'exit');
  }
}
