import type { Figure } from './animals.ts';

/** Part of a face, in a box from -50 to 50 each way. A `pair` is drawn mirrored too. */
export interface Shape {
  d: string;
  fill?: string;
  line?: string;
  pair?: boolean;
}

const INK = '#2f2118';
const CREAM = '#fff7e8';
const PINK = '#f7a6b0';

const oval = (x: number, y: number, wide: number, tall = wide): string =>
  `M${x - wide} ${y}a${wide} ${tall} 0 1 0 ${2 * wide} 0a${wide} ${tall} 0 1 0 ${-2 * wide} 0Z`;

const one = (d: string, fill?: string, line?: string): Shape => ({ d, fill, line });
const two = (d: string, fill?: string, line?: string): Shape => ({ d, fill, line, pair: true });

/** Both glints are on the same side, or the animal would squint. */
const eyes = (x: number, y: number, size = 4.6): Shape[] => [
  two(oval(x, y, size, size * 1.2), INK),
  one([-x, x].map((at) => oval(at + size * 0.3, y - size * 0.45, size * 0.38)).join(''), '#fff'),
];

const cheeks = (x: number, y: number): Shape => two(oval(x, y, 5.5, 3.8), '#ff7f8f88');

/** A nose, with a smile to each side under it. */
const muzzle = (y: number, nose = INK): Shape[] => [
  two(`M0 ${y + 3}v3q-5 7 -10 1.5`, undefined, INK),
  one(`M-5.5 ${y - 2}q5.5 -3 11 0q-1 6 -5.5 6.5t-5.5 -6.5Z`, nose),
];

function mane(tufts: number, radius: number): string {
  const corners = Array.from({ length: tufts + 1 }, (_, tuft) => {
    const angle = (2 * Math.PI * (tuft + 0.5)) / tufts;
    return `${radius * Math.sin(angle)} ${-radius * Math.cos(angle)}`;
  });
  return `M${corners.join('A11.5 11.5 0 0 1 ')}Z`;
}

export const FACES: Record<Figure, Shape[]> = {
  fox: [
    two('M-38 -6Q-44 -30 -37 -45Q-19 -41 -7 -26Z', '#ee7c2b', '#94430f'),
    two('M-33 -19Q-36 -29 -33.5 -37Q-25 -34 -19 -27Z', '#5c3220'),
    one(
      'M0 -30C23 -30 37 -19 40 -3L47 10Q30 38 0 42Q-30 38 -47 10L-40 -3C-37 -19 -23 -30 0 -30Z',
      '#ee7c2b',
      '#94430f',
    ),
    one('M-45 10Q-14 1 0 21Q14 1 45 10Q29 36.5 0 40.5Q-29 36.5 -45 10Z', CREAM),
    ...eyes(17, 0),
    cheeks(26, 17),
    ...muzzle(21),
  ],
  frog: [
    one(
      'M-37 -13A17 17 0 1 1 -7 -21H7A17 17 0 1 1 37 -13C56 10 42 39 0 39S-56 10 -37 -13Z',
      '#74c04e',
      '#356f22',
    ),
    one('M-35 25Q0 39 35 25Q23 37.5 0 37.5T-35 25Z', '#d9efa0'),
    two(oval(23, -24, 11.5), '#fff'),
    ...eyes(22, -23, 5.8),
    two(oval(5, -3, 1.6), '#356f22'),
    one('M-22 9Q0 15 22 9Q17 27 0 27T-22 9Z', '#8c2f39', '#356f22'),
    one('M-10 23Q0 15 10 23Q0 28.5 -10 23Z', PINK),
    cheeks(33, 7),
  ],
  panda: [
    two(oval(29, -28, 14), '#3a3440', '#211d26'),
    one(oval(0, 4, 43, 37), '#fffdf8', '#5a5361'),
    two('M9 -5C12 -16 26 -13 30 -1S24 16 16 12S7 2 9 -5Z', '#3a3440'),
    two(oval(18, -1, 6.2, 7), '#fff'),
    ...eyes(17.5, -0.5, 4),
    cheeks(28, 20),
    ...muzzle(16),
  ],
  rabbit: [
    two('M-25 -3C-39 -25 -33 -48 -22 -48S-4 -27 -6 -7Z', '#ecdccb', '#8a7059'),
    two('M-20 -13C-28 -26 -26 -40 -21.5 -40S-12 -27 -13 -14Z', PINK),
    one('M0 -15C24 -15 38 5 38 22S20 46 0 46S-38 39 -38 22S-24 -15 0 -15Z', '#ecdccb', '#8a7059'),
    one(oval(0, 30, 17, 13), CREAM),
    ...eyes(16, 12),
    cheeks(25, 25),
    one('M-4 30h8v7q-4 2 -8 0Z', '#fff', '#8a7059'),
    ...muzzle(22, '#e5738a'),
  ],
  lion: [
    one(mane(12, 41), '#c4632a', '#7d3812'),
    two(oval(23, -22, 9), '#f9c859', '#a56a14'),
    two(oval(23, -22, 4.5), '#e08f3c'),
    one(oval(0, 3, 31, 30), '#f9c859', '#a56a14'),
    one(oval(0, 18, 15, 11.5), CREAM),
    ...eyes(13, -2, 4.2),
    cheeks(21, 10),
    ...muzzle(11, '#7d3812'),
  ],
  elephant: [
    two('M-17 -22C-34 -42 -50 -26 -48 -4S-36 29 -20 14Z', '#93b4d8', '#456488'),
    two('M-25 -17C-35 -28 -43 -19 -41.5 -5S-34 16 -26 9Z', '#f3c0cb'),
    one(
      'M0 -33C20 -33 29 -19 29 -3Q29 17 9 22Q9 34 16 33Q20 32 21 27Q27 25 30 30Q28 46 12 46Q-8 45 -9 22Q-29 17 -29 -3C-29 -19 -20 -33 0 -33Z',
      '#a9c6e6',
      '#456488',
    ),
    one('M-4 14q4 2 8 0M-3.5 22q4 2 7 0M0 -33q-1 -7 -6 -9M0 -33q2 -7 7 -8', undefined, '#456488'),
    ...eyes(13, -6, 4.2),
    cheeks(19, 7),
  ],
  robot: [
    one('M0 -26v-12', undefined, '#4c5a68'),
    one(oval(0, -41, 6), '#ffcf4a', '#4c5a68'),
    two('M36 -6h5q5 0 5 5v12q0 5 -5 5h-5Z', '#f08a5d', '#4c5a68'),
    one(
      'M-22 -27h44q15 0 15 15v34q0 15 -15 15h-44q-15 0 -15 -15v-34q0 -15 15 -15Z',
      '#c9d6df',
      '#4c5a68',
    ),
    two(oval(15, -2, 10.5), '#fff', '#4c5a68'),
    ...eyes(14.5, -1.5),
    one('M-12 18h24q-2 10 -12 10t-12 -10Z', '#4c5a68', '#4c5a68'),
    cheeks(25, 18),
  ],
};
