import { expect } from '@playwright/test';
import { valueOf } from '@tumbletile/words/rules';
import type { Review } from '@tumbletile/words/solver';
import { test } from './support/player-fixture.ts';
import { act, laying, place, type, wordsIn } from './support/words.ts';

test('a Spanish page starts solitaire in Spanish, and scores a word with Ñ', async ({
  server,
  player,
}) => {
  server.fixOutcomes({ deck: 'NIÑO', language: 'es' });
  const ana = await player('Ana', server, { locale: 'es' });
  const { page } = ana;
  await ana.open();
  await ana.press('Jugar en solitario');
  await expect(ana.button(/^Robar/)).toBeVisible();
  await type(ana, ...laying(4));
  const rack = page.getByRole('group', { name: 'Palabra', exact: true });
  await expect(rack.getByText('Ñ')).toHaveAttribute('data-value', `${valueOf('Ñ', 'es')}`);
  await ana.press(`Puntuar ${valueOf('NIÑO', 'es')}`);
  await expect(wordsIn(ana, 'Palabras formadas')).toHaveText([
    new RegExp(`^NIÑO\\s*${valueOf('NIÑO', 'es')}$`),
  ]);
  await expect(ana.button(/significa/)).toHaveCount(0);
});

test('a list in its own spelling shows a space, and scores a word of two tiles', async ({
  server,
  player,
}) => {
  const ada = await player('Ada', server);
  const options = { list: ['да', 'à côté'], exactLetters: true, listOnly: true, showList: true };
  const host = await server.host('words', options);
  await ada.join(host.code);
  await host.must({ type: 'start' });
  await expect(ada.button(/^Draw/)).toBeVisible();
  await expect(ada.page.getByRole('img', { name: /^Next: .*a space/ })).toContainText('␣');

  // The deck is shuffled, so its line is learnt from the review and played as practice.
  const answer = ada.page.waitForResponse(/\/review\?seat=0$/);
  await act(ada, 'give-up');
  const { line, reach } = ((await (await answer).json()) as Review).turningPoints![0]!;
  expect(line!.words).toContain('ДА');
  await ada.press('Try from here');
  await expect(ada.page.getByRole('region', { name: 'Your board' })).toBeFocused();
  await type(ada, ...line!.actions);
  await expect(place(ada, 'Your score')).toHaveText(new RegExp(`^${reach}\\b`));
});
