import { encode } from 'uqr';

/** A QR code as an SVG path, in a square of `size` units that includes its margin. */
export interface Outline {
  size: number;
  path: string;
}

export function qrOutline(text: string): Outline {
  const { size, data } = encode(text, { border: 2 });
  const cells = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return { size, path: cells.join('') };
}
