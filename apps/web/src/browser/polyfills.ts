/** Loads what this browser lacks. A current one loads nothing. */
export function loadPolyfills(): Promise<unknown> {
  const builtins = ['at', 'findLast', 'toReversed', 'toSorted', 'toSpliced', 'with'];
  return Promise.all([
    (builtins.every((name) => name in []) && 'hasOwn' in Object && 'reportError' in window) ||
      import('./builtins.ts'),
    typeof Intl.Segmenter === 'function' || import('unicode-segmenter/intl-polyfill'),
    'showModal' in document.createElement('dialog') || import('./dialog.ts'),
    CSS.supports('(width: 1cqw) and (height: 1dvh)') || import('./units.ts'),
  ]);
}
