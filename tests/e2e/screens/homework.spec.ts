import { expect } from '@playwright/test';
import { openSchool } from '@tumbletile/classroom/server/testing/school.ts';
import type { Card } from '@tumbletile/classroom/rules/homework';
import { ManualClock } from '@tumbletile/server/testing';
import { keysOnSheet, tapOut } from '../support/homework.ts';
import { inspect } from '../support/inspection.ts';
import { test } from '../support/player-fixture.ts';
import { LONGEST_NAMES } from '../support/rivals.ts';
import { recordSpeech } from '../support/speech.ts';

const WEEK = 7 * 24 * 60 * 60 * 1000;
const mode = 'spelling';

test('a term suits its teacher and a pupil', async ({ startServer, player }) => {
  const clock = new ManualClock();
  const server = await startServer({ clock });
  const { id, pupils, set, call } = await openSchool(server, ['Amira', 'Ben', ...LONGEST_NAMES]);
  const [amira, ben] = pupils;
  const first = await set(['said', 'friend', 'because', 'people'], { mode, title: 'Week 1' });
  await amira!.spell(first, { SAID: ['SED'], BECAUSE: ['BECOS', 'BECUASE'] });
  await ben!.spell(first, { SAID: ['SED'], FRIEND: ['FREIND'] });
  await ben!.spell(first);
  clock.advance(WEEK);
  const until = new Date(clock.now() + WEEK).toISOString();
  await set(['fenêtre', 'élève', 'l’école'], { mode, language: 'fr', until, title: 'Semaine 2' });

  const [teacher, pupil] = [await player('Teacher', server), await player('Amira', server)];
  await teacher.open('classes');
  await expect(teacher.button('Make the cards')).toBeVisible();
  await inspect(teacher.page, 'classes');
  await teacher.open(`classes/${id}#${(await call<{ invite: string }>('POST', '/invite')).invite}`);
  await teacher.page.getByText('Pupils, colleagues and deleting').click();
  await inspect(teacher.page, 'term');
  await teacher.page.getByRole('link', { name: 'Amira' }).click();
  await teacher.page.getByText('Name and card').click();
  await inspect(teacher.page, 'term-pupil');
  await teacher.press('Make a list of what is still missed');
  await teacher.page.getByText('Add sentences').click();
  await inspect(teacher.page, 'term-homework');
  await teacher.open(`classes/${id}/cards`);
  await teacher.press('Replace these cards');
  await teacher.dialog.getByRole('button', { name: 'Replace these cards' }).click();
  await keysOnSheet(teacher, pupils.length);
  await inspect(teacher.page, 'term-cards');

  const { key } = await call<Card>('POST', `/pupils/${amira!.id}/card`);
  await recordSpeech(pupil.page);
  await pupil.open('homework#CCCC');
  await expect(pupil.page.getByLabel('The key on your card')).toHaveAttribute(
    'aria-invalid',
    'true',
  );
  await inspect(pupil.page, 'homework-key');
  await pupil.page.getByLabel('The key on your card').fill(key);
  await pupil.press('Go');
  await expect(pupil.page.getByRole('link', { name: 'Start' })).toBeVisible();
  await inspect(pupil.page, 'homework-home');
  await pupil.page.getByRole('link', { name: 'Start' }).click();
  await pupil.page.getByLabel('Your spelling').fill('fené');
  await inspect(pupil.page, 'homework-build');
  await tapOut(pupil, 'TR');
  await expect(pupil.button('Try again')).toBeVisible();
  await inspect(pupil.page, 'homework-wrong');
  await pupil.press('Try again');
  await pupil.press('I can’t hear it');
  await expect(pupil.button('Cover it')).toBeVisible();
  await inspect(pupil.page, 'homework-look');
});
