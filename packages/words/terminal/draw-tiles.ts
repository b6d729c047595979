import { tileFace, valueOf, type WordLanguage } from '../rules/index.ts';
import { plain, type Paint, type Style } from '@tumbletile/terminal';

export const TILE_WIDTH = 5;

export const FACES = {
  wood: { ink: 236, paper: 223 },
  resting: { ink: 240, paper: 187 },
  good: { ink: 22, paper: 151 },
  bad: { ink: 88, paper: 217 },
  back: { ink: 231, paper: 30 },
} satisfies Record<string, Style>;

/** Three lines of a picture, to be set beside others. */
export type Block = readonly [string, string, string];

const SUBSCRIPTS = '₀₁₂₃₄₅₆₇₈₉';

/** Something in the shape of a tile. Its face is four columns wide. */
export function drawCard(face: string, look: Style, paint: Paint): Block {
  if (paint === plain) return ['┌───┐', `│${face.slice(1)}│`, '└───┘'];
  const edge = { ink: look.paper };
  return [
    `${paint('▄▄▄▄', edge)} `,
    `${paint(face, { ...look, bold: true })} `,
    `${paint('▀▀▀▀', edge)} `,
  ];
}

export function drawTile(tile: string, look: Style, paint: Paint, language?: WordLanguage): Block {
  const value = [...String(valueOf(tile, language))]
    .map((digit) => SUBSCRIPTS[Number(digit)])
    .join('');
  return drawCard(` ${tileFace(tile)}${value}`.padEnd(4), look, paint);
}

/** Words beside tiles, on their middle line. */
export function drawText(text: string, style: Style, paint: Paint): Block {
  const gap = ' '.repeat(text.length);
  return [gap, paint(text, style), gap];
}

export function sideBySide(blocks: readonly Block[]): string[] {
  return [0, 1, 2].map((line) =>
    blocks
      .map((block) => block[line])
      .join('')
      .trimEnd(),
  );
}
