import type { Paint } from './paint.ts';

/** A key, and what it does. */
export type Hint = readonly [key: string, effect: string];

export function drawHints(hints: readonly Hint[], paint: Paint): string {
  return hints
    .map(([key, effect]) => `${paint(key, { bold: true })} ${paint(effect, { dim: true })}`)
    .join('   ');
}
