import type { Seat } from '@tumbletile/engine';
import type { Paint } from './paint.ts';

/** Each seat has a shape as well as a colour, as in the browser. */
const TOKENS = [
  { shape: '●', colour: 160 },
  { shape: '■', colour: 26 },
  { shape: '▲', colour: 28 },
  { shape: '◆', colour: 92 },
] as const;

/** White on the seat's colour, which reads on any background. `width` is 1 or 3. */
export function drawToken(seat: Seat, paint: Paint, width = 3): string {
  const { shape, colour } = TOKENS[seat % TOKENS.length] ?? TOKENS[0];
  return paint(width === 1 ? shape : ` ${shape} `, { ink: 231, paper: colour, bold: true });
}
