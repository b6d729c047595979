import { expect } from '@playwright/test';
import { finishTry } from '@tumbletile/daily/server/testing/groups.ts';
import { setPuzzle, spelling } from '@tumbletile/daily/server/testing/puzzles.ts';
import { ManualClock } from '@tumbletile/server/testing';
import { test } from './support/player-fixture.ts';
import { type } from './support/words.ts';

const TODAY = '2030-06-15';

test('a Spanish newcomer is offered the lesson, plays in Spanish, and can switch', async ({
  startServer,
  player,
}) => {
  const clock = new ManualClock();
  const server = await startServer({ clock });
  await setPuzzle(server.services.store, TODAY, ['WHALE']);
  await setPuzzle(server.services.store, TODAY, ['NIÑO', 'VENTANA'], 'es');
  const ana = await player('Ana', server, {
    locale: 'es-ES',
    timezoneId: 'Europe/Madrid',
    permissions: ['clipboard-read'],
  });
  const { page } = ana;
  const language = page.getByLabel('Palabras en');
  await page.clock.setFixedTime(clock.now());
  await ana.open('daily');
  await expect(language).toHaveValue('es');
  await ana.press('Aprender primero');
  await ana.dialog.getByRole('button', { name: 'Saltar' }).click();
  await expect(page.getByText('este intento cuenta')).toBeVisible();
  await type(ana, ...spelling('NIÑO', 'VENTANA'));
  await ana.press('Compartir resultado');
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/Español\n.*\n(🟧){4}\n(🟩){7}\n\S+\/daily\/2030-06-15\?language=es$/u);

  await page.getByRole('link', { name: 'Clasificación y racha' }).click();
  await expect(
    page.getByRole('list', { name: 'Palabras más largas' }).getByRole('listitem'),
  ).toContainText(['VENTANA', 'NIÑO']);
  await language.selectOption('en');
  await expect(page.getByText('que valen 11 puntos')).toBeVisible();
  await expect(ana.button('Aprender primero')).toBeHidden();
  await ana.open('daily');
  await expect(language).toHaveValue('en');

  // On a device that has not chosen, a streak in English comes before the language of the screens.
  const regular = await server.guest();
  await finishTry(server, regular, TODAY, ['WHALE']);
  await page.evaluate(
    (guest) => {
      localStorage.clear();
      localStorage.setItem('tumbletile:guest:/', guest);
    },
    JSON.stringify({ id: regular.id, token: regular.token }),
  );
  await ana.open('daily');
  await expect(page.getByText('Has hecho 11 de 11 puntos')).toBeVisible();
  await expect(language).toHaveValue('en');

  await page.route('**/api/**', (route) => route.abort());
  await language.selectOption('es');
  await expect(page.getByText('necesitan el servidor')).toBeVisible();
});
