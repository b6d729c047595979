import { expect, type Locator } from '@playwright/test';
import { NO_RATE_LIMITS } from '@tumbletile/server-kit';
import { throwDice } from '@tumbletile/server/testing';
import { test } from './support/player-fixture.ts';
import { Reader, unmarked } from './support/reader.ts';
import { connectAs } from './support/rivals.ts';
import { eventfulDice } from './support/snakes-screen.ts';

const NAMES = ['Lucía', 'आरव', 'ليلى'] as const;

async function expectText(part: Locator, text: string): Promise<void> {
  await expect.poll(async () => unmarked((await part.textContent()) ?? '')).toContain(text);
}

test('three people play one match in Spanish, Hindi and Arabic', async ({
  startServer,
  player,
}) => {
  const talk = { burst: 1, perSecond: 0.001 };
  const server = await startServer({ limits: { ...NO_RATE_LIMITS, talk } });
  server.fixOutcomes({ dice: eventfulDice(3) });
  const lucia = new Reader(await player(NAMES[0], server, { locale: 'es-MX' }), 'es');
  const aarav = new Reader(await player(NAMES[1], server, { locale: 'hi-IN' }), 'hi');
  const layla = new Reader(await player(NAMES[2], server, { locale: 'ar-EG' }), 'ar');
  const readers = [lucia, aarav, layla];
  const everyone = (act: (reader: Reader) => Promise<unknown>) => Promise.all(readers.map(act));
  const expectNoEnglish = () => everyone((reader) => reader.expectNoEnglish(NAMES));

  await test.step('the home page', async () => {
    await everyone(async (reader) => {
      await reader.open();
      await reader.page.getByLabel(reader.t('web.home.name')).fill(reader.name);
      const html = reader.page.locator('html');
      await expect(html).toHaveAttribute('lang', reader.language);
      await expect(html).toHaveAttribute('dir', reader === layla ? 'rtl' : 'ltr');
    });
    await expectNoEnglish();
  });

  await test.step('the invitation and the lobby', async () => {
    await lucia.choose('web.home.play-with-friends');
    await expect(
      lucia.page.getByRole('region', { name: lucia.t('ui.invite.title') }),
    ).toBeVisible();
    for (const guest of [aarav, layla]) {
      await guest.open(`r/${lucia.code}`);
      await expect(guest.button(guest.t('web.join.just-watch'))).toBeVisible();
      await guest.expectNoEnglish(NAMES);
      await guest.choose('web.join.join');
      await expect(lucia.page.getByRole('main')).toContainText(guest.name);
    }
    await everyone(({ page, t }) =>
      expect(page.getByText(t('snakes.summary.climb'))).toBeVisible(),
    );
    await expectNoEnglish();
  });

  const devices = await Promise.all(readers.map((reader) => connectAs(server, reader)));
  const announcements = ({ page, t }: Reader) =>
    page.getByRole('log', { name: t('ui.announcements') });

  await test.step('a refusal from the server', async () => {
    for (const device of devices) await device.must({ type: 'emote', emote: 'wave' });
    await everyone(async (reader) => {
      await reader.press(
        new RegExp(`^(${reader.t('web.talk.title')}|${reader.t('web.talk.unread')})$`),
      );
      await reader.choose('web.talk.emote.luck');
      await expectText(announcements(reader), reader.t('room.talking-fast'));
    });
    await expectNoEnglish();
  });

  await test.step('the match', async () => {
    await lucia.choose('web.lobby.start');
    for (const reader of [...readers, lucia]) await reader.choose('snakes.roll');
    const ladder = new Map([
      [lucia, '¡Una escalera! Lucía sube del 4 al 14.'],
      [aarav, 'सीढ़ी! Lucía की गोटी 4 से 14 पर चढ़ी।'],
      [layla, 'سلّم! تصعد قطعة Lucía من 4 إلى 14.'],
    ]);
    for (const [reader, line] of ladder) {
      await expectText(
        reader.page.getByRole('region', { name: reader.t('snakes.log.title') }),
        line,
      );
      await expectText(announcements(reader), line);
    }
    await expectNoEnglish();

    // Square 1 is at the bottom left in Arabic too, with its number in its left half.
    const board = layla.page.getByRole('img', { name: /^اللوحة/ });
    const [frame, one, ten] = await Promise.all(
      [board, ...['1', '10'].map((text) => board.getByText(text, { exact: true }))].map(
        async (part) => (await part.boundingBox())!,
      ),
    );
    const columnOf = ({ x }: { x: number }) => Math.floor((10 * (x - frame!.x)) / frame!.width);
    expect([one!, ten!].map(columnOf)).toEqual([0, 8]);
  });

  await test.step('the result', async () => {
    await throwDice(devices);
    await expect(lucia.heading(lucia.t('web.result.you-win'))).toBeVisible();
    for (const { page, t } of [aarav, layla]) {
      const result = page.getByRole('region', { name: t('web.result.title') });
      await expectText(result, t('web.result.winner', { name: 'Lucía' }));
    }
    await everyone(async ({ page, t }) => {
      await expect(page.getByText(t('snakes.swing'))).toBeVisible();
      // The dice were fixed, so their check fails.
      await expectText(
        page.getByRole('main'),
        t('web.check.not-verified', { chance: t('snakes.dice') }),
      );
    });
    await expectNoEnglish();
    expect(readers.map(({ fetched }) => [...fetched])).toEqual([['es'], ['hi'], ['ar']]);
  });

  await test.step('Settings overrules the device', async () => {
    await layla.open('settings');
    await layla.page.getByLabel(layla.t('ui.settings.language')).selectOption('Français');
    const inFrench = new Reader(layla, 'fr');
    await expect(inFrench.heading(inFrench.t('web.settings.title'))).toBeVisible();
    await layla.open(`r/${lucia.code}`);
    await expect(layla.page.getByText('Une échelle ! Lucía grimpe de 4 à 14.')).toBeAttached();
    await expect(layla.page.locator('html')).toHaveAttribute('dir', 'ltr');
  });
});

for (const { what, path, status } of [
  { what: 'messages are cut off', path: '**/messages-es-*.json' },
  { what: 'messages are refused', path: '**/messages-es-*.json', status: 404 },
  { what: 'second script is cut off', path: '**/start-*.js' },
])
  test(`a page whose ${what} says so in its language, and loads again`, async ({
    server,
    player,
  }) => {
    const lucia = new Reader(await player(NAMES[0], server, { locale: 'es-MX' }), 'es');
    const { page } = lucia;
    await page.route(path, (route) =>
      status ? route.fulfill({ status, json: {} }) : route.abort(),
    );
    await lucia.open();
    await expect(page.getByRole('alert')).toHaveText(lucia.t('ui.part-missing'));
    await page.unrouteAll();
    await lucia.choose('ui.reload');
    await expect(page.getByLabel(lucia.t('web.home.name'))).toBeVisible();
  });
