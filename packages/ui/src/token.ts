/** Outlines in a box from -12 to 12 each way, so that tokens differ without their colours. */
const SHAPES = [
  { shape: 'circle', path: 'M0-10a10 10 0 1 0 0 20 10 10 0 1 0 0-20Z' },
  { shape: 'square', path: 'M-6-9H6q3 0 3 3V6q0 3-3 3H-6q-3 0-3-3V-6q0-3 3-3Z' },
  { shape: 'triangle', path: 'M-2-9q2-3.2 4 0l8.3 14.6q1.7 3.4-2 3.4H-8.3q-3.7 0-2-3.4Z' },
  { shape: 'diamond', path: 'M-2-10.2q2-2 4 0L10.2-2q2 2 0 4L2 10.2q-2 2-4 0L-10.2 2q-2-2 0-4Z' },
] as const;

export interface Token {
  shape: string;
  path: string;
  /** A CSS colour. */
  colour: string;
}

/** In a large room, shapes and colours pair up anew after each four seats. */
export function tokenOf(seat: number): Token {
  const shape = SHAPES[(seat + Math.floor(seat / SHAPES.length)) % SHAPES.length] ?? SHAPES[0];
  return { ...shape, colour: `var(--player-${seat % SHAPES.length})` };
}
