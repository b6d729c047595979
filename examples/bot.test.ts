import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { startTestServer } from '@tumbletile/server/testing';
import { expect, onTestFinished, test } from 'vitest';

const BOT = fileURLToPath(new URL('bot.js', import.meta.url));

test('the bot takes a seat, plays to the end and tells the match', async () => {
  const server = await startTestServer({
    dice: [6, 1, 3, 1, 6, 1, 6, 2, 2, 1, 6, 1, 6, 1, 4],
    botPace: 1,
  });
  onTestFinished(() => server.close());
  const host = await server.host('snakes');
  const bot = promisify(execFile)(process.execPath, [BOT, server.url, host.code]);
  await Promise.race([bot, host.until(({ room }) => room.seats.length === 1)]);
  await host.must({ type: 'add-bot' });
  await host.must({ type: 'start' });

  const { stdout } = await bot;
  expect(stdout).toMatch(/^Robo throws a 6 for the order\.\n/);
  expect(stdout).toContain('A ladder! Robo climbs from 28 to 84.\n');
  expect(stdout).toMatch(/Robo wins the game!\n$/);
});

function examplesIn(page: string): string[] {
  const manual = readFileSync(new URL(`../docs/${page}`, import.meta.url), 'utf8');
  return [...manual.matchAll(/```js\n(.*?)```/gs)].map((match) => match[1]!);
}

test('the manual shows this very bot, and its other examples print what they say', async () => {
  const [bot, ...others] = [...examplesIn('library.md'), ...examplesIn('solver.md')];
  expect(bot).toBe(readFileSync(BOT, 'utf8'));
  expect(others).toHaveLength(3);
  for (const code of others) {
    const { stdout } = await promisify(execFile)(
      process.execPath,
      ['--input-type=module', '-e', code],
      { cwd: dirname(BOT), env: { ...process.env, FORCE_COLOR: '0' } },
    );
    expect(code).toContain(`// ${stdout}`);
    expect(stdout).not.toBe('');
  }
});
