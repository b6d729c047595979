import { expect } from '@playwright/test';
import { screenshotIfAsked } from './support/inspection.ts';
import { test } from './support/player-fixture.ts';
import { act, laying, move } from './support/words.ts';

const CLASS = { classroom: true, list: ['CAT', 'DOG', 'BIRD'] };

test('pupils share a computer, and each finds their own seat', async ({ server, player }) => {
  const teacher = await server.host('words', CLASS);
  const computer = await player('Ana', server);
  const { page } = computer;
  const banner = page.getByRole('banner');
  const joinAs = async (name: string, button = 'Join'): Promise<void> => {
    await page.getByLabel('Your name').fill(name);
    await computer.press(button);
  };
  await computer.join(teacher.code);
  await teacher.must({ type: 'start' });
  await expect(computer.button(/^Draw/)).toBeVisible();
  await expect(banner).toContainText('Playing as Ana');
  await screenshotIfAsked(page, 'playing-as');

  await computer.press('Not me');
  await joinAs('Ben');
  await expect(banner).toContainText('Playing as Ben');
  await computer.press('Not me');
  await joinAs('ana');
  await expect(computer.heading('Are you Ana?')).toBeVisible();
  await screenshotIfAsked(page, 'are-you');
  await computer.press('Yes, that is my seat');
  await expect(banner).toContainText('Playing as Ana');

  // Whoever sits after Ana has left must not inherit her results.
  for (const choice of ['Menu', 'Leave', 'Give up my seat']) await computer.press(choice);
  await expect(computer.button('Play solitaire')).toBeVisible();
  await computer.open(`r/${teacher.code}`);
  await joinAs('Cy');
  await computer.press('No, I am someone else');
  await expect(banner).toContainText('Playing as Cy');
  await teacher.settle();
  expect(teacher.room.seats.map(({ name }) => name)).toEqual(['Ana', 'Ben', 'Cy']);

  await computer.open('settings');
  await expect(computer.button(/^Switch to/)).toHaveText(['Switch to Ana', 'Switch to Ben']);
  await computer.press('Switch to Ben');
  await page.getByRole('link', { name: teacher.code }).click();
  await expect(banner).toContainText('Playing as Ben');
});

test('“I already had a seat” gives the host the typed name, in a locked room too', async ({
  server,
  player,
}) => {
  const returning = await player('Ana', server);
  for (const options of [CLASS, {}]) {
    const host = await server.host('words', options);
    const first = await server.connect(host.code);
    await first.must({ type: 'sit', name: 'Ana' });
    await host.must({ type: 'settings', locked: true });
    first.close();
    await returning.open(`r/${host.code}`);
    await expect(returning.page.getByText('The host has locked this room.')).toBeVisible();
    await returning.page.getByLabel('Your name').fill(`Ana ${host.code}`);
    await screenshotIfAsked(returning.page, 'locked');
    await returning.press('I already had a seat');
    await host.until(({ presence }) =>
      presence.watchers.some(({ name }) => name === `Ana ${host.code}`),
    );
  }

  await returning.open(`r/${returning.code}/tv`);
  await expect(returning.page.getByText('This room is locked.')).toBeVisible();
  await expect(returning.page.getByRole('img', { name: /code/ })).toHaveCount(0);
});

test('your own replay shows your game, though another won', async ({ server, player }) => {
  server.fixOutcomes({ deck: 'CATDOGBIRD' });
  const [ada] = await server.lobby('words', ['Ada']);
  const bo = await player('Bo', server);
  await bo.join(ada!.code);
  await ada!.must({ type: 'start' });
  await ada!.until(({ room }) => room.phase === 'playing');
  await move(ada!, ...laying(3), 'score', 'give-up');
  await act(bo, 'give-up');
  await bo.page.getByRole('link', { name: 'Replay' }).click();
  await expect(bo.page.getByRole('slider')).toBeVisible();
  await expect(bo.page.getByRole('region', { name: 'Review' })).toContainText('You scored 0');
  await screenshotIfAsked(bo.page, 'own-replay');
});
