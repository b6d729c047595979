import { on } from 'svelte/events';
import { t } from '../../messages/index.ts';
import type { End } from '../../rules/index.ts';
import type { Controls } from './controls.ts';

/** How far outside a slot a drop still counts, as a finger hides what is under it. */
const REACH = 28;

/** The playable tile, while a finger or a mouse carries it. */
export class Drag {
  offset: { x: number; y: number } | null = $state(null);
  /** The slot that would take it now. */
  target: End | null = $state(null);
  /** The press that holds the tile. Any other finger is ignored. */
  #press: PointerEvent | null = null;

  constructor(private readonly controls: Controls) {}

  /** An attachment for the tile. A move made by a key or another finger takes it away. */
  carry = (tile: HTMLElement): (() => void) => {
    const stops = [
      on(tile, 'pointerdown', (event) => {
        if (event.button !== 0 || this.#press) return;
        tile.setPointerCapture(event.pointerId);
        this.#press = event;
        this.offset = { x: 0, y: 0 };
      }),
      on(tile, 'pointermove', (event) => this.#move(event)),
      on(tile, 'pointerup', (event) => this.#drop(event)),
      on(tile, 'pointercancel', () => this.#release()),
    ];
    return () => {
      for (const stop of stops) stop();
      this.#release();
    };
  };

  #move({ pointerId, clientX: x, clientY: y }: PointerEvent): void {
    if (pointerId !== this.#press?.pointerId) return;
    this.offset = { x: x - this.#press.clientX, y: y - this.#press.clientY };
    this.target = Math.hypot(this.offset.x, this.offset.y) > REACH ? slotNear(x, y) : null;
  }

  #drop({ pointerId }: PointerEvent): void {
    if (pointerId !== this.#press?.pointerId) return;
    if (this.target) this.controls.act(this.target);
    else this.controls.explain(t('words.board.tap-a-slot'));
    this.#release();
  }

  #release(): void {
    this.#press = this.offset = this.target = null;
  }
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
