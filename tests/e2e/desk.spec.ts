import { readFile } from 'node:fs/promises';
import { expect, type Locator } from '@playwright/test';
import { spellWords } from '@tumbletile/server/testing';
import type { WordsView } from '@tumbletile/words/rules';
import { screenshotIfAsked } from './support/inspection.ts';
import type { Player } from './support/player.ts';
import { test } from './support/player-fixture.ts';

const LAPTOP = { viewport: { width: 1280, height: 800 } };
const WORDS = ['WHALE', 'OTTER', 'ISLAND'];

const itemsOf = ({ page }: Player, name: string): Locator =>
  page.getByRole('list', { name, exact: true }).locator(':scope > li');

test('new words over a saved list make a new list, unless the teacher replaces it', async ({
  player,
  server,
}) => {
  const teacher = await player('Teacher', server, LAPTOP);
  const { page } = teacher;
  const box = page.getByLabel('Your words');
  await teacher.open('class');
  await box.fill('whale\notter');
  await page.getByLabel('Name of the list').fill('Week 3');
  await teacher.button('Save for later').dblclick();
  await expect(page).toHaveURL(/class\/\w+$/);
  const link = page.url();

  await box.fill('seal\ncrab');
  await page.reload();
  await expect(box).toHaveValue('seal\ncrab');
  await screenshotIfAsked(page, 'list-changed', teacher.button('Undo changes'));
  await teacher.press('Open the class');
  await expect(itemsOf(teacher, 'This round’s words')).toHaveText(['SEAL', 'CRAB']);
  await page.goto(link);
  await expect(box).toHaveValue('WHALE\nOTTER');
  await expect(page.getByRole('link', { name: /2 words$/ })).toHaveText([/Seal, crab/, /Week 3/]);

  await box.fill('oops');
  await teacher.press('Undo changes');
  await expect(box).toHaveValue('WHALE\nOTTER');
  await box.fill('whale\notter\nisland');
  await page.getByRole('switch', { name: 'Replace the saved list' }).click();
  await teacher.press('Replace the list');
  await expect(teacher.button('Copy link')).toBeVisible();

  const colleague = await player('Colleague', server);
  await colleague.page.goto(link);
  await expect(colleague.page.getByLabel('Your words')).toHaveValue(WORDS.join('\n'));
  await colleague.press('Save a copy');
  await expect(colleague.page.getByRole('link', { name: /^Week 3/ })).toBeVisible();
  expect(colleague.page.url()).not.toBe(link);
});

test('a hidden round with a rude name, a pupil who joins twice, and a flat battery', async ({
  player,
  server,
}) => {
  test.slow();
  const teacher = await player('Teacher', server, LAPTOP);
  const { page } = teacher;
  await teacher.open('class');
  await page.getByLabel('Your words').fill(WORDS.join('\n'));
  await page.getByRole('switch', { name: 'Pupils see the list' }).click();
  await teacher.press('Open the class');
  await expect(teacher.heading('Your class is open')).toBeVisible();
  const { code } = teacher;
  const projector = await player('Projector', server, LAPTOP);
  await projector.open(`r/${code}/tv`);
  const seat = async (name: string) => {
    const device = await server.connect<WordsView>(code);
    await device.must({ type: 'sit', name });
    return device;
  };
  const [ana, again, rude] = [await seat('Ana'), await seat('Ana'), await seat('Smelly')];
  const tablet = await seat('Wilhelmina Wollstone');

  await test.step('a locked class invites no one, and gives a seat back', async () => {
    const name = itemsOf(teacher, 'Pupils').getByText('Wilhelmina Wollstone');
    expect(await name.evaluate((text) => text.scrollWidth <= text.clientWidth)).toBe(true);
    await teacher.press('Menu');
    await page.getByRole('switch', { name: 'Lock the room' }).click();
    await page.keyboard.press('Escape');
    await expect(teacher.heading('Your class is locked')).toBeVisible();
    await expect(projector.heading('Ready for round 1')).toBeVisible();
    await screenshotIfAsked(projector.page, 'projector-locked');
    await teacher.press('Start round 1');
    await expect(projector.heading('Round 1')).toBeVisible();
    await expect(projector.page.getByText('Join at')).toHaveCount(0);
    await expect(page.getByText('Latecomers')).toHaveCount(0);
  });

  tablet.close();
  const pupil = await player('Wilhelmina Wollstone', server);
  await pupil.open(`r/${code}`);
  await pupil.page.getByLabel('Your name').fill(pupil.name);
  await pupil.press('I already had a seat');
  await expect(teacher.button(`Give ${pupil.name} the seat`)).toBeVisible();
  await screenshotIfAsked(page, 'desk-seat-request');
  await teacher.press(`Give ${pupil.name} the seat`);
  await expect(pupil.button(/^Draw/)).toBeVisible();

  await test.step('a removed pupil is counted nowhere', async () => {
    await spellWords(again, WORDS, 2);
    await spellWords(rude, WORDS, 1);
    await expect(projector.page.getByText('3 words made')).toBeVisible();
    await teacher.press('Rename or remove Smelly');
    await teacher.press('Remove from the class');
    await expect(projector.page.getByText('2 words made')).toBeVisible();
    await expect(itemsOf(projector, 'This round’s words')).toHaveCount(0);
    await teacher.press('End the round');
    await expect(itemsOf(teacher, 'Words missed').first()).toContainText('missed by 3 of 3');
    for (const each of [teacher, projector])
      await expect(each.page.getByRole('main')).not.toContainText('Smelly');
  });

  await test.step('everyone is shown the spellings, and no one is praised for none', async () => {
    await expect(itemsOf(pupil, 'Words on the list')).toHaveText(WORDS);
    await expect(itemsOf(projector, 'This round’s words')).toHaveCount(3);
    await expect(pupil.result.getByRole('img', { name: /bravo/i })).toHaveCount(0);
    await screenshotIfAsked(pupil.page, 'pupil-spellings');
    await screenshotIfAsked(projector.page, 'projector-spellings');
  });

  await test.step('two rows merge, and the CSV has semicolons', async () => {
    await ana.must({ type: 'leave' });
    await teacher.press('Ana');
    await teacher.dialog.getByText('Joined twice?').click();
    await teacher.dialog.getByRole('combobox').selectOption('Ana 2');
    await screenshotIfAsked(page, 'desk-merge');
    await teacher.press('Merge into Ana 2');
    await expect(itemsOf(teacher, 'Each pupil’s words').getByRole('button')).toHaveText([
      'Ana 2',
      pupil.name,
    ]);
    await screenshotIfAsked(page, 'desk-results');
    const download = page.waitForEvent('download');
    await teacher.press('CSV with semicolons');
    const csv = await readFile(await (await download).path(), 'utf8');
    expect(csv.match(/^".*?";1;(?:0|[1-9])/gm)).toEqual([
      expect.stringMatching(/^"Ana 2";1;[1-9]/),
      `"${pupil.name}";1;0`,
    ]);
  });

  await test.step('a pupil who joins between rounds sees their name', async () => {
    await teacher.press('Menu');
    await page.getByRole('switch', { name: 'Lock the room' }).click();
    await page.keyboard.press('Escape');
    await expect(page.getByText('Latecomers join with')).toBeVisible();
    const late = await player('Cy', server);
    await late.join(code);
    await expect(late.page.getByRole('banner')).toContainText('Playing as Cy');
  });

  await test.step('after deleting, no name is left and the rounds start again', async () => {
    await teacher.press('Delete results');
    await teacher.press('Delete for good');
    await expect(teacher.button('Start round 1')).toBeVisible();
    await expect(pupil.page.getByLabel('Your name')).toBeVisible();
    for (const each of [teacher, projector])
      await expect(each.page.getByRole('main')).not.toContainText(/Ana|Wilhelmina/);
  });
});
