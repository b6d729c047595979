import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { freePort } from './free-port.ts';
import { TestClients } from './test-clients.ts';
import { scratchFolder, type TestOptions } from './test-server.ts';

export type ProcessOptions = Pick<
  TestOptions,
  'dice' | 'deck' | 'botPace' | 'basePath' | 'webRoot' | 'port' | 'data'
>;

async function launch(options: ProcessOptions): Promise<{ child: ChildProcess; url: string }> {
  const child = fork(new URL('server-child.ts', import.meta.url), [JSON.stringify(options)], {
    execArgv: ['--import', 'tsx'],
  });
  const url = await new Promise<string>((resolve, reject) => {
    child
      .once('message', resolve)
      .once('exit', (status) => reject(new Error(`The server exited with status ${status}.`)));
  });
  return { child, url };
}

/** A test server in a process of its own, so that it can be killed. */
export class ServerProcess extends TestClients {
  constructor(
    url: string,
    private child: ChildProcess,
    private readonly options: ProcessOptions & { data: string },
  ) {
    super(url);
  }

  /** `kill -9`. */
  async kill(): Promise<void> {
    if (this.child.exitCode !== null || this.child.signalCode !== null) return;
    this.child.kill('SIGKILL');
    await once(this.child, 'exit');
  }

  /** On the same port and the same data. */
  async restart(changes: ProcessOptions = {}): Promise<void> {
    await this.kill();
    ({ child: this.child } = await launch({ ...this.options, ...changes }));
  }

  async close(): Promise<void> {
    this.closeDevices();
    await this.kill();
    rmSync(this.options.data, { recursive: true, force: true });
  }
}

export async function startServerProcess(
  options: Omit<ProcessOptions, 'data'> = {},
): Promise<ServerProcess> {
  const settled = { port: await freePort(), ...options, data: scratchFolder() };
  const { child, url } = await launch(settled);
  return new ServerProcess(url, child, settled);
}
