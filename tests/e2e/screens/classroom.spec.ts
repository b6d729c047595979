import { expect } from '@playwright/test';
import { faceUp, planWords, spellWords, type Device } from '@tumbletile/server/testing';
import type { WordsView } from '@tumbletile/words/rules';
import { connectAs, LONGEST_NAMES } from '../support/rivals.ts';
import { inspect } from '../support/inspection.ts';
import { test } from '../support/player-fixture.ts';
import { laying, move } from '../support/words.ts';

const WORDS = ['WHALE', 'OTTER', 'ISLAND', 'RHYTHM', 'HARBOUR'];
const PUPILS = [
  ...LONGEST_NAMES,
  ...`Amara Ben Chloe Dev Elif Finn Grace Hugo Isla Jonah Kofi Lena Mateo Nia Oscar Priya Quinn Rosa
    Sam Tariq Uma Viktor Willow Xavi Yusuf Zara Arthur Bea Callum Daisy Emeka Freya George Hana
    Ivan`.split(/\s+/),
];

test('a class of 40 suits its teacher, its projector and its pupils', async ({
  server,
  player,
}) => {
  test.slow();
  const [teacher, projector, zoe] = [
    await player('Teacher', server),
    await player('Projector', server),
    await player('Zoë', server),
  ];
  await teacher.open('class');
  await expect(teacher.page.getByLabel('Your words')).toBeVisible();
  await inspect(teacher.page, 'class-empty');
  await teacher.page.getByLabel('Your words').fill([...WORDS, 'ice cream'].join('\n'));
  await teacher.page.getByRole('radio', { name: '30' }).check();
  await teacher.press('Save for later');
  await expect(teacher.page).toHaveURL(/class\/\w+$/);
  await inspect(teacher.page, 'class-list');
  await teacher.press('Open the class');
  await expect(teacher.heading('Your class is open')).toBeVisible();

  await projector.open(`r/${teacher.code}/tv`);
  await zoe.join(teacher.code);
  const own = await connectAs<WordsView>(server, zoe);
  const devices: Device<WordsView>[] = [];
  for (const name of PUPILS) {
    devices.push(await server.connect<WordsView>(teacher.code));
    await devices.at(-1)!.must({ type: 'sit', name });
  }
  const roll = projector.page.getByRole('list', { name: 'Pupils' }).getByRole('listitem');
  await expect(roll).toHaveCount(40);
  await inspect(teacher.page, 'class-lobby');
  await inspect(projector.page, 'projector-lobby');
  await inspect(zoe.page, 'pupil-waiting');

  await teacher.press('Start round 1');
  await Promise.all([own, ...devices].map((device) => device.until(({ room }) => room.view)));
  await expect(teacher.button('End the round')).toBeVisible();
  await expect(projector.heading('Round 1')).toBeVisible();
  for (const { page } of [teacher, projector]) {
    const bars = await page
      .locator('[aria-hidden] > i')
      .evaluateAll((fills: HTMLElement[]) => fills.map(({ style }) => style.width));
    expect(new Set(bars), 'progress through a deck shorter than 30').toEqual(new Set(['0%']));
  }
  await move(own, ...planWords(faceUp(own), WORDS, 1));
  await expect(zoe.page.getByText(/^\s*[A-Z]+ is on the list!/)).toBeVisible();
  await inspect(zoe.page, 'pupil');
  await Promise.all(devices.slice(0, 12).map((each, seat) => spellWords(each, WORDS, seat % 6)));
  await Promise.all(
    devices
      .slice(12, 24)
      .map((each, seat) => move(each, ...laying(1 + (seat % 5)), 'draw', 'draw')),
  );
  await inspect(teacher.page, 'class-round');
  await inspect(projector.page, 'projector-round');

  await teacher.press('End the round');
  await expect(teacher.page.getByRole('list', { name: 'Words missed' })).toBeVisible();
  await inspect(teacher.page, 'class-results');
  await inspect(zoe.page, 'pupil-result');
  await projector.page.getByRole('switch', { name: 'Show ranking' }).click();
  await inspect(projector.page, 'projector-ranking');
});
