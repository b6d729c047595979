import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { faceUp, planWords } from '@tumbletile/server/testing';
import { valueOf, type WordsView } from '@tumbletile/words/rules';
import { connectAs } from './support/rivals.ts';
import { test } from './support/player-fixture.ts';
import { type, wordsIn } from './support/words.ts';

const WORDS = ['À CÔTÉ', 'ÉLÈVE', "L'ÉCOLE", 'OÙ'];

test('a French list keeps its accents from the teacher’s page, through a round, to the CSV', async ({
  player,
  server,
}) => {
  const teacher = await player('Teacher', server, { viewport: { width: 1280, height: 800 } });
  const { page } = teacher;
  const taken = page.getByRole('list', { name: 'Words', exact: true }).getByRole('button');
  await teacher.open('class');
  await page.getByLabel('Your words').fill('1. à côté\n2. e\u0301le\u0300ve\n3. l’école\n4. où');
  await expect(taken).toHaveText(WORDS);
  await expect(page.getByRole('switch', { name: 'Keep the exact spelling' })).toBeChecked();
  await expect(page.getByLabel('Language of the list')).toHaveValue('fr');
  await page.getByRole('switch', { name: 'Only these words score' }).click();
  await teacher.press('Save for later');
  await expect(page).toHaveURL(/class\/\w+$/);
  await page.reload();
  await expect(taken).toHaveText(WORDS);
  await teacher.press('Open the class');
  await expect(teacher.heading('Your class is open')).toBeVisible();

  const zoe = await player('Zoë', server);
  await zoe.join(teacher.code);
  const device = await connectAs<WordsView>(server, zoe);
  await teacher.press('Start round 1');
  await device.until(({ room }) => room.view);
  expect(device.room.options).toMatchObject({ language: 'fr', exactLetters: true, listOnly: true });
  await expect(zoe.button(/^Draw/)).toBeVisible();
  await type(zoe, ...planWords(faceUp(device), WORDS, 3));
  await expect(wordsIn(zoe, 'Words made')).toHaveCount(3);
  await device.until(({ room }) => (room.view!.boards[0] as { made: string[] }).made.length === 3);
  const { made } = device.room.view!.boards[0] as { made: string[] };
  const [missed] = WORDS.filter((word) => !made.includes(word));

  await teacher.press('End the round');
  const missedList = page.getByRole('list', { name: 'Words missed', exact: true });
  await expect(missedList.getByRole('img', { name: missed })).toBeVisible();
  const download = page.waitForEvent('download');
  await teacher.press('Download CSV');
  const csv = await readFile(await (await download).path(), 'utf8');
  const [score, total] = [made, WORDS].map((words) => valueOf(words.join(''), 'fr'));
  expect(csv).toContain(`"Zoë",1,${score},${total},"${made.join(', ')}","${missed}",""`);
});
