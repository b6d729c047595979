import { on } from 'svelte/events';

const PAIR_MS = 500;
/** A finger lands a little differently each time. A mouse that has moved was aimed. */
const FINGER_PX = 30;

interface Tap {
  control: Element | null;
  at: number;
  x: number;
  y: number;
}

function controlAt({ target }: Event): Element | null {
  if (!(target instanceof Element)) return null;
  // The buttons in a `data-rapid` element are meant to be tapped in quick succession.
  return target.closest('label, [data-rapid]') ?? target.closest('button, a, summary');
}

/**
 * The first tap of a double tap may move a row up or open a dialog, which puts something else under
 * the second. This drops that second tap. Gives the function that stops it.
 */
export function dropStrayTaps(): () => void {
  let last: Tap | undefined;
  let reach = 0;

  function check(event: MouseEvent): void {
    // A click made by the keyboard or by a script has a count of 0.
    if (event.detail === 0) return;
    const tap = { control: controlAt(event), at: event.timeStamp, x: event.x, y: event.y };
    const stray =
      last?.control &&
      last.control !== tap.control &&
      tap.at - last.at < PAIR_MS &&
      (event.detail > 1 || Math.hypot(tap.x - last.x, tap.y - last.y) <= reach) &&
      // If the first control is where it was, the second has not taken its place.
      !last.control.contains(document.elementFromPoint(last.x, last.y));
    if (!stray) return void (last = tap);
    event.preventDefault();
    event.stopPropagation();
  }

  const stops = [
    on(
      window,
      'pointerdown',
      ({ pointerType }) => (reach = pointerType === 'mouse' ? 0 : FINGER_PX),
    ),
    on(window, 'click', check, { capture: true }),
  ];
  return () => stops.forEach((stop) => stop());
}
