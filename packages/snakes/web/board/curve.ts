export interface Point {
  x: number;
  y: number;
}

/** A place on a curve, and its heading there in radians. */
export interface Pose extends Point {
  angle: number;
}

export interface Curve {
  length: number;
  /** The pose at this distance from the start, moved sideways by `aside`. */
  at(distance: number, aside?: number): Pose;
}

const PIECES_PER_SPAN = 16;

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** Chaikin's corner cutting: each pass halves the sharpness of every bend, and keeps both ends. */
function rounded(points: readonly Point[]): Point[] {
  return points.flatMap((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    return before && after ? [between(point, before, 0.25), between(point, after, 0.25)] : [point];
  });
}

/** A smooth curve from the first point to the last, drawn towards those between. */
export function curveAlong(guides: readonly Point[]): Curve {
  let points = guides;
  for (let pieces = 1; pieces < PIECES_PER_SPAN; pieces *= 2) points = rounded(points);
  let length = 0;
  const pieces = points.slice(1).map((to, index) => {
    const from = points[index] ?? to;
    return { from, to, start: length, end: (length += distance(from, to)) };
  });

  function place(along: number): Point {
    const piece = pieces.find(({ end }) => end >= along) ?? pieces.at(-1);
    if (!piece) throw new RangeError('A curve needs two points or more.');
    return between(piece.from, piece.to, (along - piece.start) / (piece.end - piece.start));
  }

  return {
    length,
    at(along, aside = 0) {
      const [behind, here, ahead] = [place(along - 4), place(along), place(along + 4)];
      const angle = Math.atan2(ahead.y - behind.y, ahead.x - behind.x);
      return { x: here.x - Math.sin(angle) * aside, y: here.y + Math.cos(angle) * aside, angle };
    },
  };
}

/** The points as an open SVG path. */
export function pathThrough(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;
}

/** Evenly spaced values from `from` to `to`, both included, about `gap` apart. */
export function spaced(from: number, to: number, gap: number): number[] {
  const gaps = Math.max(1, Math.round((to - from) / gap));
  return Array.from({ length: gaps + 1 }, (_, index) => from + ((to - from) * index) / gaps);
}
