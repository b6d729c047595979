import type { Seat } from '@tumbletile/engine';
import { t } from '../messages/index.ts';

export const ANIMALS = ['fox', 'frog', 'panda', 'rabbit', 'lion', 'elephant'] as const;
export type Animal = (typeof ANIMALS)[number];
export type Figure = Animal | 'robot';

export function nameOf(animal: Animal): string {
  return t(`snakes.animal.${animal}`);
}

/** What was stored may be another version's. */
export function knownAnimals(stored: readonly string[]): Animal[] {
  return stored.flatMap((name) => ANIMALS.find((animal) => animal === name) ?? []);
}

/** By seat: what this device's children picked, a robot for a bot, and a spare animal for anyone else. */
export function figuresAt(
  seats: readonly { bot: unknown }[],
  own: readonly Seat[],
  picked: readonly Animal[],
): Figure[] {
  const spare = ANIMALS.filter((animal) => !picked.includes(animal));
  return seats.map(
    ({ bot }, seat) => picked[own.indexOf(seat)] ?? (bot ? undefined : spare.shift()) ?? 'robot',
  );
}
