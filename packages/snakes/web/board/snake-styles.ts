import { SNAKES, type Square } from '../../rules/index.ts';
import { curveAlong, type Curve } from './curve.ts';
import { spotOf } from './layout.ts';

export type Pattern = 'bands' | 'diamonds' | 'spots' | 'chevrons';

export interface SnakeStyle {
  skin: string;
  outline: string;
  marks: string;
  pattern: Pattern;
  /** What the body bends towards between head and tail, as x y pairs. It winds between the numbers. */
  bends: string;
}

/** By the square of the head. */
export const SNAKE_STYLES: Readonly<Record<Square, SnakeStyle>> = {
  16: {
    skin: '#e0669a',
    outline: '#8f2d59',
    marks: '#ffe3ee',
    pattern: 'spots',
    bends: '515 876, 566 846, 600 880, 566 915, 586 944',
  },
  48: {
    skin: '#ec8a2f',
    outline: '#96480c',
    marks: '#6b3410',
    pattern: 'chevrons',
    bends: '815 572, 886 552, 892 625, 846 672, 884 722, 880 782, 930 780',
  },
  64: {
    skin: '#4f93d6',
    outline: '#22507f',
    marks: '#e2f1ff',
    pattern: 'bands',
    bends: '305 384, 250 346, 190 392, 120 350, 64 384, 84 436',
  },
  79: {
    skin: '#55a356',
    outline: '#255c2b',
    marks: '#f4e58a',
    pattern: 'diamonds',
    bends:
      '190 310, 160 372, 178 462, 280 478, 280 566, 180 585, 160 665, 200 700, 160 760, 188 820',
  },
  93: {
    skin: '#9670cf',
    outline: '#523487',
    marks: '#f3e6ff',
    pattern: 'spots',
    bends: '782 105, 776 164, 880 176, 880 268, 778 274, 784 330',
  },
  95: {
    skin: '#dc5545',
    outline: '#86241a',
    marks: '#ffe2a6',
    pattern: 'bands',
    bends:
      '582 105, 576 164, 682 176, 682 266, 578 274, 572 366, 472 376, 472 464, 578 478, 588 570, 570 676, 480 686, 472 780, 400 750',
  },
  97: {
    skin: '#2fa8a0',
    outline: '#14615c',
    marks: '#d9fbf1',
    pattern: 'chevrons',
    bends: '412 74, 484 56, 492 128, 446 172, 492 222',
  },
  98: {
    skin: '#e9bb32',
    outline: '#8a6508',
    marks: '#7a4a12',
    pattern: 'diamonds',
    bends: '290 112, 232 160, 250 190, 292 222',
  },
};

/** The line of a snake's back, from its head to its tail. It is drawn on it, and tokens slide along it. */
export function spineOf(head: Square): Curve {
  const bends = (SNAKE_STYLES[head]?.bends.split(', ') ?? []).map((pair) => {
    const [x = 0, y = 0] = pair.split(' ').map(Number);
    return { x, y };
  });
  return curveAlong([spotOf(head), ...bends, spotOf(SNAKES[head] ?? head)]);
}
