import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { clearDeck, openSchool } from '@tumbletile/classroom/server/testing/school.ts';
import { ManualClock } from '@tumbletile/server/testing';
import { keysOnSheet, tapOut, typeOut } from './support/homework.ts';
import { test } from './support/player-fixture.ts';
import { recordSpeech } from './support/speech.ts';
import { act } from './support/words.ts';

const WEEK = 7 * 24 * 60 * 60 * 1000;
const RIGHT = 'That’s right!';

test('two weeks of a class', async ({ startServer, player }) => {
  const clock = new ManualClock(Date.UTC(2030, 2, 4, 9));
  const server = await startServer({ clock });
  const teacher = await player('Teacher', server, { timezoneId: 'Europe/London' });
  const [phone, tablet] = [await player('Amira', server), await player('Amira', server)];
  const speech = await recordSpeech(phone.page);
  await recordSpeech(tablet.page, { voices: [] });
  await teacher.page.clock.setFixedTime(clock.now());
  const follow = (name: string) => teacher.page.getByRole('link', { name }).first().click();

  await test.step('from the home page to cards and a first assignment', async () => {
    await teacher.open();
    await follow('For teachers');
    await follow('Classes and homework');
    await teacher.page.getByLabel('Pupils’ first names').fill('1. Amira\n2. Ben');
    await teacher.press('Make the cards');
    await expect(teacher.page.getByRole('img', { name: 'QR code for Amira' })).toBeVisible();
  });
  const [key] = await keysOnSheet(teacher, 2);
  await follow('Set homework');
  await teacher.page.getByLabel('Your words').fill('said\nfriend');
  await teacher.page.getByText('Add sentences').click();
  await teacher.page.getByLabel('A sentence for SAID').fill('She said hello.');
  await teacher.press('Set this homework');
  await expect(teacher.page.getByText('No one has started.')).toBeVisible();

  await test.step('she scans her card, hears a word, and misspells it', async () => {
    await phone.open(`homework#${key}`);
    await expect(phone.heading('Hello, Amira!')).toBeVisible();
    expect(phone.page.url()).not.toContain(key);
    await expect(phone.page.getByRole('main')).not.toContainText(/said/i);
    await phone.page.getByRole('link', { name: 'Start' }).click();
    await expect.poll(speech.texts).toEqual(['said', 'She said hello.', 'said']);
    await expect(phone.page.getByRole('main')).not.toContainText(/said/i);
    await phone.press('Hear it again');
    await expect.poll(speech.texts).toHaveLength(6);
    await tapOut(phone, 'SED');
    await expect(phone.page.getByRole('img', { name: 'S, A, I, D' })).toBeVisible();
    await expect(phone.page.getByText('in place of E')).toBeAttached();
    await phone.press('Try again');
    await typeOut(phone, 'said', RIGHT);
  });

  await test.step('she goes on at a device with no voice, by typing her key', async () => {
    await tablet.open('homework');
    await tablet.page.getByLabel('The key on your card').fill(key!.toLowerCase());
    await tablet.press('Go');
    await tablet.page.getByRole('link', { name: 'Start' }).click();
    await expect(tablet.page.getByRole('img', { name: 'FRIEND' })).toBeVisible();
    await tablet.press('Cover it');
    await expect(tablet.page.getByRole('img', { name: 'FRIEND' })).toBeHidden();
    await typeOut(tablet, 'friend', RIGHT);
    await expect(tablet.heading('Round done!')).toBeVisible();
  });

  await test.step('the misspelling reaches the teacher', async () => {
    await teacher.page.reload();
    await expect(teacher.page.getByText('Not started: Ben.')).toBeVisible();
    const trouble = teacher.page.getByRole('region', { name: 'Words that gave trouble' });
    await expect(trouble.getByRole('listitem')).toHaveText(/SAID.*1 pupil still misses it.*SED/s);
    await follow('Amira');
    await expect(teacher.page.getByRole('region', { name: 'Missed' })).toContainText('SED');
    await teacher.press('Make a list of what is still missed');
    await expect(teacher.page.getByLabel('Your words')).toHaveValue(/^said$/i);
    await expect(teacher.page.getByRole('checkbox', { checked: true })).toHaveAccessibleName(
      'Amira',
    );
  });

  clock.advance(WEEK);
  await teacher.page.clock.setFixedTime(clock.now());
  await test.step('next week, it comes round again', async () => {
    await teacher.page.getByLabel('Start from a saved list').selectOption('A new list');
    await expect(teacher.page.getByLabel('Your words')).toHaveValue('');
    await teacher.page.getByLabel('Your words').fill('people');
    await teacher.press('Set this homework');
    await expect(teacher.heading('People')).toBeVisible();
    await phone.page.getByRole('link', { name: 'Stop for now' }).click();
    await phone.page.getByRole('link', { name: 'Start' }).click();
    for (const word of ['people', 'said', 'friend']) await typeOut(phone, word, RIGHT);
    await phone.press('Keep going');
    await expect(phone.heading('Well done, Amira!')).toBeVisible();
  });

  await test.step('a French list keeps its accents, and has a French voice', async () => {
    await follow('Set homework');
    await teacher.page.getByLabel('Your words').fill('élève');
    await teacher.page.getByRole('combobox', { name: /language/i }).selectOption('fr');
    await teacher.press('Set this homework');
    await expect(teacher.heading('Élève')).toBeVisible();
    await phone.page.getByRole('link', { name: 'My homework' }).click();
    await phone.page.getByRole('link', { name: 'Start' }).click();
    await expect.poll(() => speech.spoken.at(-1)).toEqual({ text: 'élève', lang: 'fr-FR' });
    await tapOut(phone, 'ÉLÉVE');
    await expect(phone.page.getByText('Use È in place of É.')).toBeAttached();
  });

  await test.step('the term is in the grid and in the spreadsheet', async () => {
    await teacher.page.reload();
    const cells = teacher.page.getByRole('row', { name: 'Amira' }).getByRole('cell');
    await expect(cells).toHaveText(['1/2', '2'], { useInnerText: true });
    const download = teacher.page.waitForEvent('download');
    await teacher.press('Download CSV');
    const rows = readFileSync(await (await download).path(), 'utf8').split('\r\n');
    expect(rows).toContain('"Amira","Said, friend","2030-03-04","SAID","Known","SED"');
    expect(rows).toContain('"Amira","Élève","2030-03-11","ÉLÈVE","Missed","ÉLÉVE"');
    expect(rows).toContain('"Ben","Said, friend","2030-03-04","SAID","Unseen",""');
  });

  await test.step('replacing her card signs out her devices', async () => {
    await follow('Amira');
    await teacher.page.getByText('Name and card').click();
    await teacher.press('Replace a lost card');
    await teacher.dialog.getByRole('button', { name: 'Replace a lost card' }).click();
    expect(await keysOnSheet(teacher, 1)).not.toEqual([key]);
    await tablet.press('Keep going');
    await expect(tablet.page.getByText('You need your card to go on.')).toBeVisible();
  });
});

test('twins share a parent’s tablet, for homework and for a lesson', async ({ server, player }) => {
  const { teacher, pupils, set } = await openSchool(server, ['Amira', 'Zain']);
  const [amira, zain] = pupils;
  const homework = await set(['whale']);
  const tablet = await player('Mum', server);
  const ownGame = await tablet.create('snakes');
  for (const { key, name } of pupils) {
    await tablet.open(`homework#${key}`);
    await expect(tablet.heading(`Hello, ${name}!`)).toBeVisible();
  }

  await tablet.page.getByRole('link', { name: 'Start' }).click();
  await act(tablet, 'draw', 'give-up');
  await tablet.page.getByRole('link', { name: 'Keep going' }).click();
  await expect(tablet.button(/^Draw/)).toBeVisible();
  await clearDeck(await zain!.enter(homework));
  await tablet.page.getByRole('link', { name: 'Keep going' }).click();
  await expect(tablet.heading('Well done, Zain!')).toBeVisible();
  expect((await amira!.words()).WHALE?.state).toBe('unseen');

  const { code } = await teacher.api.createRoom('words', { classroom: true, list: ['otter'] });
  const desk = await server.connect(code, teacher.token);
  await tablet.open(`r/${code}`);
  await tablet.press('Amira');
  await desk.until(({ room }) => room.seats[0]?.name === 'Amira');
  await desk.must({ type: 'start' });
  await act(tablet, 'draw', 'draw', 'draw', 'draw', 'draw', 'give-up');
  await expect.poll(async () => (await amira!.words()).OTTER?.state).toBe('missed');

  await tablet.open();
  await expect(tablet.page.getByRole('link', { name: 'Who is playing?' })).toBeVisible();
  await expect(tablet.page.getByLabel('Your name')).toHaveValue('Mum');
  await tablet.open(`r/${ownGame}`);
  await expect(tablet.seats).toHaveText([/Mum/]);
});
