import type { Paint } from './paint.ts';

/** A key, and what it does. */
export type KeyHelp = readonly [key: string, effect: string];

export function drawKeys(keys: readonly KeyHelp[], paint: Paint): string {
  return keys
    .map(([key, effect]) => `${paint(key, { bold: true })} ${paint(effect, { dim: true })}`)
    .join('   ');
}
