import { expect } from '@playwright/test';
import { gather, type Player } from './support/player.ts';
import { test } from './support/player-fixture.ts';
import { act, expectTiles, lay, place } from './support/words.ts';

/**
 * Stands in for a browser's translator, which needs its maker's servers. It puts «» around all text
 * that may be translated, now and whenever the page changes: in `<font>` as Chrome does, or bare.
 */
function translate({ page }: Player, inFont: boolean): Promise<void> {
  return page.evaluate((inFont) => {
    setInterval(() => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts: Text[] = [];
      while (walker.nextNode()) texts.push(walker.currentNode as Text);
      for (const text of texts) {
        const parent = text.parentElement!;
        if (!/^\s*[^«\s]/.test(text.data) || !parent.translate) continue;
        const translated = `«${text.data}»`;
        if (!inFont) text.replaceWith(translated);
        else {
          text.before(Object.assign(document.createElement('font'), { textContent: translated }));
          text.remove();
        }
      }
    }, 20);
  }, inFont);
}

for (const [manner, inFont] of [
  ['in font elements', true],
  ['as bare text', false],
] as const) {
  test(`a page translated ${manner} shows the true state, and its tiles, code and names as they are`, async ({
    player,
    server,
  }) => {
    const [rose, bill] = [await player('Rose', server), await player('Bill', server)];
    server.fixOutcomes({ deck: 'WHALESTOREDINAGUILTYMOONPACKER' });
    const code = await gather('words', [rose, bill]);
    const body = bill.page.locator('body');
    await translate(bill, inFont);
    await expect(body).toContainText('«Copy link');
    await expect(bill.page.getByRole('img', { name: /^Room code/ })).toHaveText(code);
    await expect(bill.seats.getByText(/^(Rose|Bill)$/)).toHaveCount(2);

    await rose.start();
    await expect(place(bill, 'Your score')).toContainText('«');
    await bill.page.locator('main').focus();
    for (const key of Array.from({ length: 5 }, () => ['Space', 'ArrowRight']).flat())
      await bill.page.keyboard.press(key);
    await expectTiles(bill, 'Word', 'WHALE');
    await bill.page.keyboard.press('Enter');

    // Rose's page, which is not translated, shows what the same moves should.
    await lay(rose, 5);
    await act(rose, 'score');
    await expect(place(rose, 'Your score')).toHaveText('11 points');
    for (const name of ['Deck', 'Your score'] as const) {
      const read = async (who: Player) =>
        (await place(who, name).textContent())!.replace(/[«»]/g, '');
      await expect.poll(() => read(bill)).toBe(await read(rose));
      await expect(place(bill, name)).toContainText('«');
    }
    await expect(body).toContainText('Rose scored 11 points.');
    await expect(body).not.toContainText(/«[^»]*(Rose|Bill)/);
    await expect(
      bill.page
        .getByText(/«[^»]*WHALE/)
        .filter({ visible: true })
        .and(bill.page.locator('main *')),
    ).toHaveCount(0);
  });
}
