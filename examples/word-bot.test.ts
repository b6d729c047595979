import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { startTestServer } from '@tumbletile/server/testing';
import type { WordsView } from '@tumbletile/words/rules';
import { expect, onTestFinished, test } from 'vitest';

const BOT = fileURLToPath(new URL('word-bot.js', import.meta.url));

test('the word bot takes a seat in a race, scores, and plays its deck out', async () => {
  const server = await startTestServer({ deck: 'CATDOGQXZV' });
  onTestFinished(() => server.close());
  const [ada] = await server.lobby<WordsView>('words', ['Ada'], { tiles: 10 });
  const bot = promisify(execFile)(process.execPath, [BOT, server.url, ada!.code]);
  await Promise.race([bot, ada!.until(({ room }) => room.seats.length === 2)]);
  await ada!.must({ type: 'start' });

  expect((await bot).stdout).toMatch(/CAT.*DOG/s);
  await ada!.settle();
  expect(ada!.room.view!.boards[1]).toMatchObject({ score: 10, deckCount: 0, over: true });
});
