import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, delimiter, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';

export const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));

/** The folder of the `node` and `npm` that run these tests. */
export const OWN_NODE = dirname(process.execPath);
/** The folder of a Node that needs no compiler: TEST_NODE_BIN, else our own if it is new enough. */
export const MODERN_NODE =
  process.env.TEST_NODE_BIN ?? (Number(process.versions.napi) >= 10 ? OWN_NODE : '');

/** All that is on a machine's PATH: no Python, make or compiler. git's submodule script needs the last three. */
const PROGRAMS = ['node', 'npm', 'npx', 'sh', 'git', 'basename', 'sed', 'uname'];
/** What `npm run` and vitest add would lead back to the checkout, and our own settings to real data. */
const LEFT_OUT =
  /^(npm_(?!config_(registry|cache|cafile)$)|NODE(_ENV)?$|TUMBLETILE_|DATABASE_URL$|PORT$)/;

/** A scratch folder, with little more than Node on the PATH of whatever runs there. */
export class Machine {
  readonly folder = mkdtempSync(join(tmpdir(), 'tumbletile-package-'));
  readonly env: NodeJS.ProcessEnv;

  /** `programs` are more for the PATH, by name or by path. */
  constructor(nodeFolder: string, programs: string[] = []) {
    const bin = this.makeFolder('bin');
    const folders = [nodeFolder, ...(process.env.PATH ?? '').split(delimiter)];
    for (const name of [...PROGRAMS, ...programs]) {
      const found = folders.map((folder) => resolve(folder, name)).find((path) => existsSync(path));
      rmSync(join(bin, basename(name)), { force: true });
      symlinkSync(found ?? name, join(bin, basename(name)));
    }
    this.env = {
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !LEFT_OUT.test(name))),
      PATH: bin,
      XDG_DATA_HOME: join(this.folder, 'user-data'),
      npm_config_prefer_offline: 'true',
      // better-sqlite3 12 must not get by on a download.
      npm_config_build_from_source: 'true',
      // The checkout's build stands in for one from the same sources, in all tests but one.
      TURBO_CACHE_DIR: join(CHECKOUT, '.turbo/cache'),
      npm_config_audit: 'false',
      npm_config_update_notifier: 'false',
    };
  }

  makeFolder(name: string): string {
    mkdirSync(join(this.folder, name), { recursive: true });
    return join(this.folder, name);
  }

  /** What a clone would hold, if the checkout were committed as it is. */
  copySources(to: string): string {
    const args = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
    for (const path of execFileSync('git', args, { cwd: CHECKOUT, encoding: 'utf8' }).split('\0'))
      if (path && existsSync(join(CHECKOUT, path))) cpSync(join(CHECKOUT, path), join(to, path));
    return to;
  }

  /** Gives what the command printed, or rejects with its `code`, `stdout` and `stderr`. */
  async run(command: string, cwd: string): Promise<string> {
    const options = { cwd, env: this.env, maxBuffer: Infinity };
    return (await promisify(execFile)('sh', ['-c', command], options)).stdout;
  }

  /** Starts a server for the rest of the test, and gives its address. */
  serve(command: string, cwd: string): Promise<string> {
    const env = { ...this.env, PORT: '0', TUMBLETILE_HOST: '127.0.0.1' };
    // npm starts the server through a shell, so they get a process group to be stopped by.
    const server = spawn('sh', ['-c', command], { cwd, env, detached: true });
    const closed = once(server, 'close');
    onTestFinished(async () => {
      if (server.pid && server.exitCode === null) process.kill(-server.pid, 'SIGTERM');
      await closed;
    });
    let said = '';
    return new Promise((ready, reject) => {
      for (const stream of [server.stdout, server.stderr]) {
        stream.setEncoding('utf8').on('data', (text: string) => {
          said += text;
          const address = /On this computer +(\S+)\/\s/.exec(said)?.[1];
          if (address) ready(address);
        });
      }
      void closed.then(() => reject(new Error(`The server stopped: ${said}`)), reject);
    });
  }

  remove(): void {
    rmSync(this.folder, { recursive: true, force: true });
  }
}

export function machineForTest(nodeFolder: string, programs?: string[]): Machine {
  const machine = new Machine(nodeFolder, programs);
  onTestFinished(() => machine.remove());
  return machine;
}
