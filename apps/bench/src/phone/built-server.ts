import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { COMMAND, scratchFolder } from '../paths.ts';

/** `tumbletile serve`, as built, on loopback and with a data folder that is removed afterwards. */
export async function startBuiltServer(): Promise<{ url: string; stop(): Promise<void> }> {
  const data = scratchFolder();
  const flags = ['--host', '127.0.0.1', '--port', '0', '--data', data];
  const child = spawn(process.execPath, [COMMAND, 'serve', ...flags], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const port = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', (text) => {
      const said = /http:\/\/localhost:(\d+)/.exec(String(text))?.[1];
      if (said) resolve(said);
    });
    child.once('exit', () => reject(new Error('The server did not start. Run `npm run build`.')));
  });
  return {
    url: `http://127.0.0.1:${port}`,
    async stop() {
      child.kill();
      await once(child, 'exit');
      rmSync(data, { recursive: true, force: true });
    },
  };
}
