import type { Action } from '@tumbletile/words';

const KEYS: Partial<Record<string, Action>> = {
  ' ': 'draw',
  ArrowLeft: 'start',
  ArrowRight: 'end',
  Enter: 'score',
  Backspace: 'take-back',
  Delete: 'discard',
};

const TAKES_EVERY_KEY = 'input, textarea, select, dialog, [popover], [contenteditable]';
const TAKES_SPACE_AND_ENTER = 'button, a[href], summary';

/** What a key asks of the game, unless it belongs to the browser or to what has the focus. */
export function actionFor(event: KeyboardEvent): Action | null {
  const { key, target } = event;
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return null;
  if (target instanceof Element) {
    if (target.closest(TAKES_EVERY_KEY)) return null;
    if ((key === ' ' || key === 'Enter') && target.closest(TAKES_SPACE_AND_ENTER)) return null;
  }
  return KEYS[key] ?? null;
}
