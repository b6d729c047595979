import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchFolder, TestClients } from '@tumbletile/server/testing';
import { expect, onTestFinished, test } from 'vitest';

const COMMAND = fileURLToPath(new URL('../../../bin/tumbletile.js', import.meta.url));

// Linux's prlimit makes every write to a file fail in one running process, and then work again.
test.runIf(process.platform === 'linux')(
  'with its log and its data on a disk that fills, the server lives, is not ready, and resumes',
  async () => {
    const folder = scratchFolder();
    const path = join(folder, 'log');
    const log = openSync(path, 'a');
    const flags = ['--host', '127.0.0.1', '--port', '0', '--data', join(folder, 'data')];
    const child = spawn(process.execPath, [COMMAND, 'serve', ...flags], {
      env: {},
      stdio: ['ignore', log, log],
    });
    closeSync(log);
    const exited = once(child, 'exit');
    onTestFinished(async () => {
      child.kill('SIGKILL');
      await exited;
      rmSync(folder, { recursive: true });
    });
    const limitFiles = (size: string) =>
      execFileSync('prlimit', [`--pid=${child.pid}`, `--fsize=${size}:`]);
    const logged = () => readFileSync(path, 'utf8');
    await expect.poll(logged).toMatch(/localhost:\d+/);
    const url = `http://127.0.0.1:${/localhost:(\d+)/.exec(logged())![1]}`;
    const status = async (route: string) => (await fetch(url + route)).status;
    const clients = new TestClients(url);
    onTestFinished(() => clients.closeDevices());
    const [ann] = await clients.match('snakes', ['Ann', 'Bob']);

    limitFiles('0');
    expect(await ann!.move({ type: 'roll' })).toMatchObject({ code: 'unavailable' });
    await expect(clients.guest()).rejects.toMatchObject({ code: 'unavailable' });
    expect([await status('/healthz'), await status('/readyz')]).toEqual([200, 503]);

    limitFiles('unlimited');
    await expect.poll(() => status('/readyz')).toBe(200);
    expect(await ann!.move({ type: 'roll' })).toEqual({ ok: true });
    await expect.poll(logged).toContain('Moves are being stored again.');
    expect(JSON.parse(logged().trim().split('\n').at(-1)!)).toMatchObject({ level: 30 });
    child.kill('SIGTERM');
    expect(await exited).toEqual([0, null]);
  },
);
