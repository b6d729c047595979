import type { Layout } from './layout.ts';

/** Each tile on the board by its number, and where it is at this instant. */
export type Snapshot = Map<string, { tile: HTMLElement; box: DOMRect }>;

const EASING = 'cubic-bezier(0.2, 0.8, 0.3, 1)';

function tilesOn(board: HTMLElement): HTMLElement[] {
  return [...board.querySelectorAll<HTMLElement>('[data-number]')];
}

export function snapshot(board: HTMLElement): Snapshot {
  return new Map(
    tilesOn(board).map((tile) => [
      tile.dataset.number ?? '',
      { tile, box: tile.getBoundingClientRect() },
    ]),
  );
}

/** The transform that puts what lies at `box` over `other`. */
function over(box: DOMRect, other: DOMRect): string {
  return `translate(${other.x - box.x}px, ${other.y - box.y}px) scale(${other.width / box.width}, ${other.height / box.height})`;
}

/** Flies each tile from where it was to where it now lies. The page is already in its final state. */
export function animateTiles(
  board: HTMLElement,
  before: Snapshot,
  cleared: Layout['cleared'],
  ms: number,
): void {
  for (const tile of tilesOn(board))
    for (const animation of tile.getAnimations()) animation.cancel();
  const now = snapshot(board);
  const deck = board.querySelector('[data-deck]')?.getBoundingClientRect();
  const score = board.querySelector('[data-score]')?.getBoundingClientRect();
  const newest = Math.max(-1, ...[...before.keys()].map(Number));

  for (const [number, { tile, box }] of now) {
    const from = before.get(number)?.box ?? (Number(number) > newest ? deck : undefined);
    if (!from || box.width === 0 || (from.x === box.x && from.y === box.y)) continue;
    const zIndex = before.get(number)?.tile === tile ? 1 : 3;
    const frames = [
      { transform: over(box, from), zIndex },
      { transform: 'none', zIndex },
    ];
    tile.animate(frames, { duration: ms, easing: EASING });
  }

  const gone = [...before].filter(([number, { tile }]) => !now.has(number) && !tile.isConnected);
  for (const [index, [, { tile, box }]] of gone.entries()) {
    const end =
      cleared === 'scored' && score
        ? over(box, new DOMRect(score.x, score.y, box.width / 2, box.height / 2))
        : `translateY(${box.height * 1.5}px) rotate(${index % 2 ? 25 : -20}deg)`;
    // A dialog lies above the whole page, so tiles that leave a board in one must stay in it.
    (board.closest('dialog') ?? document.body).append(tile);
    animateExit(tile, box, end, {
      duration: ms * 2,
      delay: (index * ms) / Math.max(gone.length, 6),
    });
  }
}

function animateExit(tile: HTMLElement, box: DOMRect, end: string, timing: EffectTiming): void {
  delete tile.dataset.number;
  tile.style.setProperty('--tile-size', `${box.height}px`);
  tile.style.setProperty('--tile-width', `${box.width}px`);
  Object.assign(tile.style, {
    position: 'fixed',
    left: `${box.x}px`,
    top: `${box.y}px`,
    zIndex: 5,
    pointerEvents: 'none',
  });
  const frames = [{ opacity: 1 }, { opacity: 1, offset: 0.7 }, { transform: end, opacity: 0 }];
  const animation = tile.animate(frames, { ...timing, easing: 'cubic-bezier(0.5, -0.25, 0.6, 1)' });
  animation.onfinish = animation.oncancel = () => tile.remove();
}
