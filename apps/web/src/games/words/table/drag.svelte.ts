import type { End } from '@tumbletile/words';

/** How far outside a slot a drop still counts, as a finger hides what is under it. */
const REACH = 28;

/** The playable tile, while a finger or a mouse carries it. */
export class Drag {
  offset: { x: number; y: number } | null = $state(null);
  /** The slot that would take it now. */
  target: End | null = $state(null);
  #origin = { x: 0, y: 0 };

  constructor(private readonly dropped: (at: End) => void) {}

  start = (event: PointerEvent & { currentTarget: Element }): void => {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    this.#origin = { x: event.clientX, y: event.clientY };
    this.offset = { x: 0, y: 0 };
  };

  move = ({ clientX: x, clientY: y }: PointerEvent): void => {
    if (!this.offset) return;
    this.offset = { x: x - this.#origin.x, y: y - this.#origin.y };
    this.target = Math.hypot(this.offset.x, this.offset.y) > REACH ? slotNear(x, y) : null;
  };

  drop = (): void => {
    if (this.target) this.dropped(this.target);
    this.cancel();
  };

  cancel = (): void => {
    this.offset = null;
    this.target = null;
  };
}

/** Over the rack, the nearer of its ends. */
function slotNear(x: number, y: number): End | null {
  const first = document.querySelector('[data-slot]')?.getBoundingClientRect();
  const last = document.querySelector('[data-slot=end]')?.getBoundingClientRect();
  if (!first || !last) return null;
  if (y < first.top - REACH || y > first.bottom + REACH) return null;
  if (x < first.left - REACH || x > last.right + REACH) return null;
  return first.left < last.left && x < (first.right + last.left) / 2 ? 'start' : 'end';
}
