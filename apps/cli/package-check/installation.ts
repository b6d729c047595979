import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect, createApi } from '@tumbletile/client';
import { inCheckout } from '../build/folder.ts';
import { CONSUMER } from './consumer.ts';
import { outsideEnvironment, run } from './programs.ts';

const NPX = ['--no-install', 'tumbletile'];

/** Uses the package that is installed in this folder as a host, a player and a programmer would. */
export async function checkInstallation(folder: string): Promise<void> {
  const home = join(folder, 'home');
  // npx starts the server through a shell, so they get a process group to be stopped by.
  const server = spawn('npx', [...NPX, 'serve', '--port', '0', '--host', '127.0.0.1'], {
    cwd: folder,
    env: { ...outsideEnvironment(), HOME: home, npm_config_update_notifier: 'false' },
    stdio: ['ignore', 'pipe', 'inherit'],
    detached: true,
  });
  const closed = once(server, 'close');
  try {
    const url = await new Promise<string>((resolve, reject) => {
      server.stdout.setEncoding('utf8').on('data', (text: string) => {
        const address = /On this computer +(\S+)\//.exec(text)?.[1];
        if (address) resolve(address);
      });
      void closed.then(() => reject(new Error('The server stopped before it was ready.')), reject);
    });
    await checkPage(url);
    await checkMatch(url, folder);
  } finally {
    if (server.pid && server.exitCode === null) process.kill(-server.pid, 'SIGTERM');
    await closed;
  }

  const databases = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) =>
    path.endsWith('tumbletile.db'),
  );
  assert.deepEqual(
    databases.map((path) => path.split('/')[0]),
    ['home'],
  );
  console.log("  The games were kept in the user's data folder.");
  await checkLists(folder);
  await checkTypes(folder);
}

async function checkPage(url: string): Promise<void> {
  const page = await (await fetch(url)).text();
  const script = /<script[^>]* src="([^"]+)"/.exec(page)?.[1];
  assert.ok(script, 'The home page has no script.');
  const response = await fetch(new URL(script, `${url}/`));
  assert.match(response.headers.get('content-type') ?? '', /javascript/);
  console.log('  The page and its script are served.');
}

async function checkMatch(server: string, folder: string): Promise<void> {
  const { token } = await createApi(server).createGuest();
  const api = createApi(server, token);
  const { code } = await api.createRoom('snakes');
  const host = connect({ server, code, token });
  try {
    copyFileSync(join(folder, 'node_modules/tumbletile/examples/bot.js'), join(folder, 'bot.js'));
    const [first, second] = await Promise.all([
      run(process.execPath, ['bot.js', server, code], folder),
      run(process.execPath, ['bot.js', server, code], folder),
      host.until(({ seats }) => seats.length === 2).then(() => host.send({ type: 'start' })),
    ]);
    for (const said of [first, second]) assert.match(said, /wins the game!\n$/);
  } finally {
    host.close();
  }
  writeFileSync(
    join(folder, 'replay.json'),
    JSON.stringify(await api.request('GET', `/api/rooms/${code}/replay`)),
  );
  assert.match(await run('npx', [...NPX, 'verify', 'replay.json'], folder), /is genuine/);
  console.log('  Two copies of the example bot played a match, and its replay is genuine.');
}

async function checkLists(folder: string): Promise<void> {
  assert.match(
    await run('npx', [...NPX, 'solve', 'WHALE', '--common', '--json'], folder),
    /"score":11/,
  );
  for (const source of ['scowl', 'word-list']) {
    assert.ok(existsSync(join(folder, `node_modules/tumbletile/dist/lists/LICENSE-${source}.txt`)));
  }
  console.log('  The word lists are there, with their licences.');
}

async function checkTypes(folder: string): Promise<void> {
  writeFileSync(join(folder, 'consumer.mts'), CONSUMER);
  const strictly = ['--strict', '--module', 'nodenext', '--target', 'es2023', '--types', 'node'];
  const typeRoots = ['--typeRoots', inCheckout('node_modules/@types')];
  await run(
    process.execPath,
    [inCheckout('node_modules/typescript/bin/tsc'), ...strictly, ...typeRoots, 'consumer.mts'],
    folder,
  );
  assert.equal(await run(process.execPath, ['consumer.mjs'], folder), '44 W scores function\n');
  console.log('  A strict TypeScript program compiles against the library, and runs.');
}
