// `npm run dev`: Vite serves the page and swaps in edits, and hands the API and the socket on to
// a game server that starts again whenever its code changes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { inCheckout } from './folder.ts';

const node = (args: string[], folder: string): ReturnType<typeof spawn> =>
  spawn(process.execPath, args, {
    cwd: inCheckout(folder),
    stdio: ['ignore', 'inherit', 'inherit'],
  });

const children = [
  node(
    [
      inCheckout('node_modules/tsx/dist/cli.mjs'),
      'watch',
      '--clear-screen=false',
      'apps/cli/build/dev-server.ts',
    ],
    '.',
  ),
  node(
    [inCheckout('node_modules/vite/bin/vite.js'), '--clearScreen=false', '--strictPort'],
    'apps/web',
  ),
];

const stop = (): void => children.forEach((child) => child.kill());
process.on('SIGINT', stop).on('SIGTERM', stop);
await Promise.race(children.map((child) => once(child, 'exit')));
stop();
