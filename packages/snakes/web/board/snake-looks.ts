export type Pattern = 'bands' | 'diamonds' | 'spots' | 'chevrons';

export interface SnakeLook {
  skin: string;
  outline: string;
  marks: string;
  pattern: Pattern;
}

const LOOKS = [
  { skin: '#e0669a', outline: '#8f2d59', marks: '#ffe3ee', pattern: 'spots' },
  { skin: '#ec8a2f', outline: '#96480c', marks: '#6b3410', pattern: 'chevrons' },
  { skin: '#4f93d6', outline: '#22507f', marks: '#e2f1ff', pattern: 'bands' },
  { skin: '#55a356', outline: '#255c2b', marks: '#f4e58a', pattern: 'diamonds' },
  { skin: '#9670cf', outline: '#523487', marks: '#f3e6ff', pattern: 'spots' },
  { skin: '#dc5545', outline: '#86241a', marks: '#ffe2a6', pattern: 'bands' },
  { skin: '#2fa8a0', outline: '#14615c', marks: '#d9fbf1', pattern: 'chevrons' },
  { skin: '#e9bb32', outline: '#8a6508', marks: '#7a4a12', pattern: 'diamonds' },
] as const;

/** A board's snakes take the looks in turn, from the lowest head up. */
export function lookOf(index: number): SnakeLook {
  return LOOKS[index % LOOKS.length] ?? LOOKS[0];
}
