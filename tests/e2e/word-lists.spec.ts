import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { inspect } from './support/inspection.ts';
import { test } from './support/player-fixture.ts';

const fixture = (name: string): string =>
  fileURLToPath(new URL(`../../packages/lexicon/fixtures/${name}`, import.meta.url));

test('a teacher picks a column, taps words in and out, and opens Word and Excel files', async ({
  player,
  server,
}) => {
  const teacher = await player('Teacher', server);
  const { page } = teacher;
  const scripts: string[] = [];
  page.on('request', (request) => scripts.push(request.url()));
  const words = page.getByRole('list', { name: 'Words', exact: true });
  const taken = words.getByRole('button', { pressed: true });
  await teacher.open('class');

  await page
    .getByLabel('Your words')
    .fill(
      'Sea animals\nwhale,baleine\notter,loutre\nseal (grey),phoque\nsea lion,otarie\ncrab,crabe',
    );
  await expect(taken).toHaveCount(10);
  await page.getByRole('radio', { name: '1: whale' }).check();
  await words.getByRole('button', { name: 'OTTER' }).dblclick();
  await page.getByRole('button', { name: 'loutre' }).click();
  await expect(taken).toHaveText(['WHALE', 'SEAL', 'SEA LION', 'CRAB', 'LOUTRE']);
  await expect(page.getByRole('list', { name: 'Headings' })).toHaveText('Sea animals');
  await inspect(page, 'class-reading');

  await page.reload();
  await expect(taken).toHaveText(['WHALE', 'SEAL', 'SEA LION', 'CRAB', 'LOUTRE']);
  expect(scripts.filter((url) => /office|chardet/.test(url))).toEqual([]);
  await teacher.press('Save for later');
  await expect(page.getByLabel('Your words')).toHaveValue('WHALE\nSEAL\nSEA LION\nCRAB\nLOUTRE');
  await expect(teacher.button('Get my key')).toBeInViewport();
  await page.reload();

  await page.locator('input[type=file]').setInputFiles(fixture('two-sheets.xlsx'));
  await expect(taken).toHaveText(['WHALE', 'CAFÉ', 'TRUE', 'CAT', 'RHYTHM', 'DOG']);
  const columns = page.getByRole('group', { name: 'Which column has the words?' });
  await expect(columns).toContainText(/1: Easy.*2: Word.*3: Meaning/);
  await page.locator('input[type=file]').setInputFiles(fixture('worksheet.docx'));
  await expect(taken).toHaveText(['KNIGHT', 'WRIST', 'THUMB', 'WHALE', 'OTTER', 'NECESSARY']);
  expect(scripts.filter((url) => url.includes('office'))).toHaveLength(1);
  await expect(teacher.button('Get my key'), 'The key is offered only once').toBeHidden();
});
