import { expect, type Locator } from '@playwright/test';
import { throwDice, type Device, type TestServer } from '@tumbletile/server/testing';
import {
  CLASSIC,
  describe,
  describeOpening,
  type SnakesEvent,
  type SnakesView,
} from '@tumbletile/snakes/rules';
import type { Player } from './player.ts';

export const NAMES = ['Ana', 'Ben', 'Cy', 'Di'];
/** Two ladders, a bounce, a bounce onto a snake, and the ladder to 100. */
export const EVENTFUL_WIN = [3, 6, 6, 2, 6, 6, 5, 4, 4];

/** The seats play in order. The first wins, while the others throw ones and end on square 31. */
export function eventfulDice(count: number): number[] {
  const ones = Array<number>(count - 1).fill(1);
  return [...[6, 5, 4, 3].slice(0, count), ...EVENTFUL_WIN.flatMap((die) => [die, ...ones])];
}

/** The whole match in the package's own words, from the events that a bare client was sent. */
export function expectedLog({ events, room }: Device<SnakesView>): string {
  const context = {
    names: room.seats.map(({ name }) => name),
    rules: CLASSIC,
    order: room.view!.order,
  };
  return [
    ...describeOpening(context.names),
    ...(events as SnakesEvent[]).flatMap((event) => describe(event, context)),
  ].join(' ');
}

export const board = ({ page }: Player): Locator => page.getByRole('img', { name: /^The board/ });
export const log = ({ page }: Player): Locator => page.getByRole('region', { name: 'Log' });
export const odds = ({ page }: Player): Locator =>
  page.getByRole('img', { name: /^Chances to win/ });
export const orderPanel = ({ page }: Player): Locator =>
  page.getByRole('region', { name: 'Throws for the order' });

/** The player in the first seat, and rivals without browsers in the others. */
export async function startAgainst(
  rivals: string[],
  player: Player,
  server: TestServer,
  options?: object,
): Promise<Device<SnakesView>[]> {
  const host = await server.host<SnakesView>('snakes', options);
  await player.join(host.code);
  for (const name of rivals) await host.must({ type: 'sit', name });
  await host.must({ type: 'start' });
  await expect(board(player)).toBeVisible();
  return [host];
}

export async function throwWhenDue(rival: Device): Promise<void> {
  await rival.until(
    ({ room }) => room.phase === 'finished' || room.you.seats.includes(room.waitingOn[0]!),
  );
  await throwDice([rival], 1);
}
