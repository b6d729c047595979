import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { QUICK_WIN, rollToTheEnd } from './support/snakes-moves.ts';
import { test } from './support/player-fixture.ts';

const BIN = fileURLToPath(new URL('../../bin/tumbletile.js', import.meta.url));

test('a terminal player and a browser player finish one match, told in the same words', async ({
  server,
  player,
}, info) => {
  server.fixOutcomes({ dice: QUICK_WIN });
  const ada = await player('Ada', server);
  await ada.create('snakes');

  const ben = spawn(process.execPath, [BIN, 'join', ada.page.url(), '--name', 'Ben'], {
    env: { TUMBLETILE_CONFIG: info.outputPath('config') },
  });
  try {
    let said = '';
    ben.stdout.setEncoding('utf8').on('data', (text: string) => (said += text));
    const closed = once(ben, 'close');
    ben.stdin.write('\n'.repeat(7));

    await expect(ada.seats).toContainText(['Ada', 'Ben']);
    await ada.start();
    await rollToTheEnd(ada);
    await closed;

    expect(ben.exitCode).toBe(0);
    await expect(ada.result).toContainText('Ben');
    for (const line of ['Ben throws a 2 and moves to square 5.', 'Ada wins the game!']) {
      expect(said).toContain(line);
      await expect(ada.page.locator('body')).toContainText(line);
    }
  } finally {
    ben.kill();
  }
});
