import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import type { Action } from '../../rules/index.ts';
import { SHORTCUTS, type Controls } from '../board/controls.ts';

const TAKES_EVERY_KEY = 'input, textarea, select, dialog, [popover], [contenteditable]';
const TAKES_SPACE_AND_ENTER = 'button, a[href], summary';

/** A dialog keeps its keys and clicks from a board, unless the board is in it. */
const isApart = (holder: Element | null, board: HTMLElement): boolean =>
  holder !== null && !holder.contains(board);

/** What a key asks of the game, unless it belongs to the browser or to what has the focus. */
function actionFor(event: KeyboardEvent, board: HTMLElement): Action | undefined {
  const key = event.key === ' ' ? 'Space' : event.key;
  const { target } = event;
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  if (target instanceof Element) {
    if (isApart(target.closest(TAKES_EVERY_KEY), board)) return;
    if ((key === 'Space' || key === 'Enter') && target.closest(TAKES_SPACE_AND_ENTER)) return;
  }
  return (Object.keys(SHORTCUTS) as (keyof typeof SHORTCUTS)[]).find(
    (action) => SHORTCUTS[action] === key,
  );
}

/** Plays a board by the keys, wherever on the page the focus is. */
export function playByKeys(controls: Controls): Attachment<HTMLElement> {
  return (board) => {
    const stopKeys = on(window, 'keydown', (event) => {
      const action = actionFor(event, board);
      if (!action) return;
      event.preventDefault();
      if (!event.repeat) controls.act(action);
    });
    // A button that kept the focus after a click, or got it back from the menu that it opened,
    // would take Space and Enter from the game.
    const stopClicks = on(window, 'mousedown', (event) => {
      const button = event.target instanceof Element ? event.target.closest('button') : null;
      if (!button || isApart(button.closest('dialog, form'), board)) return;
      event.preventDefault();
      board.focus({ preventScroll: true });
    });
    return () => {
      stopKeys();
      stopClicks();
    };
  };
}
