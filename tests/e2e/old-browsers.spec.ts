import { expect } from '@playwright/test';
import { planWords, type TestServer } from '@tumbletile/server/testing';
import { QUICK_WIN, roll } from './support/snakes-moves.ts';
import { makeOld } from './support/old-browser.ts';
import { gather, type Player } from './support/player.ts';
import { test as base } from './support/player-fixture.ts';
import { act, lay, place, type } from './support/words.ts';

const test = base.extend<{ old(name: string, server: TestServer): Promise<Player> }>({
  old: ({ player }, use) =>
    use(async (name, server) => {
      const person = await player(name, server);
      await makeOld(person.page.context());
      return person;
    }),
});

const POLYFILL = /\/assets\/(builtins|intl-polyfill|dialog|units)-[^/]+\.js$/;

function polyfillsOf({ page }: Player): Promise<string[]> {
  return page
    .evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name))
    .then((files) => files.flatMap((file) => POLYFILL.exec(file)?.[1] ?? []).sort());
}

test('an old browser plays Snakes and Ladders with a new one, on the same layout', async ({
  old,
  player,
  server,
}) => {
  const [ann, bob] = [await old('Ann 👨‍👩‍👧', server), await player('Bob', server)];
  server.fixOutcomes({ dice: QUICK_WIN });
  await gather('snakes', [ann, bob]);
  expect(await ann.page.evaluate(() => typeof AbortSignal.timeout)).toBe('undefined');
  expect(await polyfillsOf(ann)).toEqual(['builtins', 'dialog', 'intl-polyfill', 'units']);
  expect(await polyfillsOf(bob)).toEqual([]);
  await ann.start();

  const boxOf = ({ page }: Player) => page.locator('.board').first().boundingBox();
  await expect(async () => {
    const [inOld, inNew] = [await boxOf(ann), await boxOf(bob)];
    expect(inOld!.width).toBeCloseTo(inNew!.width, 0);
    expect(inOld!.x).toBeCloseTo(inNew!.x, 0);
  }).toPass();

  for (const close of [() => ann.page.keyboard.press('Escape'), () => ann.page.mouse.click(5, 5)]) {
    await ann.press('Menu');
    await expect(ann.dialog).toBeInViewport({ ratio: 0.99 });
    await close();
    await expect(ann.dialog).toBeHidden();
  }
  for (const turn of QUICK_WIN.keys()) await roll(turn % 2 ? bob : ann);
  await expect(ann.result).toContainText('You win');
});

test('an old browser plays a solitaire and the daily', async ({ old, server }) => {
  const ann = await old('Ann', server);
  server.fixOutcomes({ deck: 'WHALESTOREDINAGUILTYMOONPACKER' });
  await ann.arrive();
  await ann.press('Play solitaire');
  await lay(ann, 5);
  await act(ann, 'score');
  await expect(place(ann, 'Your score')).toHaveText('11 points');
  await act(ann, 'give-up');
  await expect(ann.result).toBeVisible();

  server.fixOutcomes({});
  await ann.open('daily');
  await ann.press('Play');
  await lay(ann, 2);
  await act(ann, 'give-up');
  await expect(ann.button(/^Deck verified/)).toBeVisible();
});

test('a teacher and a pupil, both in old browsers, play a round', async ({ old, server }) => {
  const [teacher, pupil] = [await old('Teacher', server), await old('Zoë', server)];
  const words = ['WHALE', 'OTTER'];
  await teacher.open('class');
  await teacher.page.getByLabel('Your words').fill('1. whale\n2. otter');
  await teacher.press('Open the class');
  await expect(teacher.heading('Your class is open')).toBeVisible();
  await pupil.join(teacher.code);
  await teacher.press('Start round 1');

  const faceUp = pupil.page.getByRole('img', { name: /^Next: (\w,? ?){10}$/ });
  const deck = (await faceUp.getAttribute('aria-label'))!.split(':')[1]!.replace(/\W/g, '');
  await type(pupil, ...planWords(deck, words, 2));
  await expect(pupil.result).toBeVisible();
  await expect(teacher.button('Start round 2')).toBeVisible();
});

test('a browser that is older still is told so, and nothing else', async ({ player, server }) => {
  const ann = await player('Ann', server);
  await ann.page.addInitScript(() => Reflect.deleteProperty(String.prototype, 'replaceAll'));
  await ann.open('r/K7M2PX');
  await expect(ann.page.locator('body')).toHaveText(
    /^\s*This browser is too old for Tumbletile\s+It needs Safari 15 .*Chrome 103, Firefox 115 .*another device\.\s*$/s,
    { useInnerText: true },
  );

  const amal = await player('Amal', server, { locale: 'ar-EG' });
  await amal.page.addInitScript(() => Reflect.deleteProperty(String.prototype, 'replaceAll'));
  await amal.open();
  await expect(amal.heading('هذا المتصفح أقدم من أن يشغّل Tumbletile')).toBeVisible();
  await expect(amal.page.locator('html')).toHaveAttribute('dir', 'rtl');
});
