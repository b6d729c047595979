import { expect } from '@playwright/test';
import { throwDice } from '@tumbletile/server/testing';
import { inspect } from '../support/inspection.ts';
import { animals, pointedAt, tapPointedAt } from '../support/little-ones.ts';
import { test } from '../support/player-fixture.ts';
import { connectAs } from '../support/rivals.ts';
import { recordSpeech } from '../support/speech.ts';

test('the screens for little ones suit everyone', async ({ server, player }) => {
  server.fixOutcomes({ dice: [6, 5, 4, 3, 5, 1, 1, 1, 4, 2, 2, 3, 2] });
  const table = await player('Parent', server);
  await recordSpeech(table.page);
  await table.open();
  await table.moreWays('snakes');
  await table.press('Little ones');
  await table.page.getByRole('radio', { name: '4' }).check();
  await table.page.getByRole('switch', { name: 'Count by tapping' }).click();
  await inspect(table.page, 'little-set-up');
  await table.press('Pick animals');
  await animals(table).nth(0).click();
  await inspect(table.page, 'little-animals');
  for (const animal of [1, 4, 5]) await animals(table).nth(animal).click();

  for (let taps = 0; taps < 6; taps++) await tapPointedAt(table);
  await expect(pointedAt(table)).toHaveAccessibleName(/^Square 3/);
  await inspect(table.page, 'little-counting');

  await throwDice([await connectAs(server, table)]);
  await table.page.reload();
  await expect(pointedAt(table)).toHaveAccessibleName(/^Play again/);
  await inspect(table.page, 'little-cheer');
});
