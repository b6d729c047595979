import { pathThrough, spaced, type Curve, type Point } from './curve.ts';
import type { Pattern } from './snake-looks.ts';

/** SVG paths. */
export interface Body {
  outline: string;
  marks: string;
  sheen: string;
  shade: string;
}

/** A mark's corners: how far along the body, and how far across it from -1 to 1. */
type Mark = readonly (readonly [along: number, across: number])[];

const spot = (along: number, across: number): Mark =>
  spaced(0, 2 * Math.PI, 0.5).map((turn) => [
    along + 5.5 * Math.cos(turn),
    across + 0.38 * Math.sin(turn),
  ]);

const MARKS: Record<Pattern, { gap: number; shapes: readonly Mark[] }> = {
  bands: {
    gap: 34,
    shapes: [
      [
        [-7, -1],
        [-4, -0.4],
        [-4, 0.4],
        [-7, 1],
        [4, 1],
        [7, 0.4],
        [7, -0.4],
        [4, -1],
      ],
    ],
  },
  diamonds: {
    gap: 30,
    shapes: [
      [
        [-12, 0],
        [0, 0.68],
        [12, 0],
        [0, -0.68],
      ],
    ],
  },
  spots: { gap: 30, shapes: [spot(-7, 0.36), spot(8, -0.36)] },
  chevrons: {
    gap: 24,
    shapes: [
      [
        [-9, -0.9],
        [0, 0],
        [-9, 0.9],
        [-2, 0.9],
        [8, 0],
        [-2, -0.9],
      ],
    ],
  },
};

/** Half the body's width. Longer snakes are stouter. */
export function stoutnessOf(spine: Curve): number {
  return Math.min(19, 13.5 + spine.length / 170);
}

/** A body that swells behind the neck and tapers to a point. */
export function bodyOn(spine: Curve, pattern: Pattern): Body {
  const stoutness = stoutnessOf(spine);

  function skinAt(along: number, across: number): Point {
    const share = Math.min(1, along / spine.length);
    const swell = Math.min(1, 0.74 + along / 380);
    return spine.at(along, across * (1.2 + stoutness * swell * (1 - share ** 3.2)));
  }

  function strip(from: number, to: number): string {
    const stations = spaced(0, spine.length, 5);
    const down = stations.map((along) => skinAt(along, from));
    const back = stations.map((along) => skinAt(along, to)).reverse();
    return `${pathThrough([...down, ...back])}Z`;
  }

  const { gap, shapes } = MARKS[pattern];
  const marks = spaced(42, spine.length - 30, gap).flatMap((centre) =>
    shapes.map(
      (shape) => `${pathThrough(shape.map(([along, across]) => skinAt(centre + along, across)))}Z`,
    ),
  );
  return {
    outline: strip(-1, 1),
    marks: marks.join(''),
    sheen: strip(-0.72, -0.3),
    shade: strip(0.5, 1),
  };
}
