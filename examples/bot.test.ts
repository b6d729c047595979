import { execFile } from 'node:child_process';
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
