/** The oldest browsers that play, by their names in MDN's compatibility data. */
export const OLDEST = { safari: 15, safari_ios: 15, chrome: 103, firefox: 115 };

/** The same, as Vite's `build.target`. */
export const TARGET = Object.entries(OLDEST).map(
  ([browser, version]) => `${browser.replace('safari_', '')}${version}`,
);

/** Too new for one of them, and supplied by `src/browser/polyfills.ts`. */
const POLYFILLED = [
  ...['.at()', '.findLast()', '.findLastIndex()', '.toReversed()', '.toSorted()', '.toSpliced()'],
  ...['.with()', 'Object.hasOwn', 'Intl.Segmenter', '.segment()'],
  ...['.showModal()', '::backdrop', 'reportError'],
];

/** Too new, and given an `@supports not` rule by `css-fallbacks.ts`. */
const WITH_FALLBACK = [
  ...['unit dvh', 'unit cqw', 'unit cqh', '@container', 'container:', 'container-type:'],
  ...['color-mix()', 'translate:', 'rotate:', 'scale:', ':focus-visible'],
  'overflow-wrap: anywhere',
];

/** Too new, and only a refinement: a browser that ignores them loses nothing that play needs. */
const OPTIONAL = [
  ...['accent-color:', 'overscroll-behavior:', 'scrollbar-width:', 'text-size-adjust:'],
  ...['text-wrap:', 'text-wrap-style:', '-webkit-tap-highlight-color:', 'forced-color-adjust:'],
  ...['@media forced-colors', 'resize:', 'contain:', 'font-family: ui-monospace'],
  ...['::-webkit-slider-thumb', '::-moz-range-thumb', 'justify-content: safe'],
  'text-decoration: dotted',
];

/** By a part of their path, the files that check for something too new first, or never reach it. */
const GUARDED: Record<string, string[]> = {
  '@noble/hashes/': ['Uint8Array.fromHex', '.toHex()'],
  '@xmldom/xmldom/': ['.captureStackTrace()'],
  'fflate/': ['.captureStackTrace()'],
  'jszip/': ['setImmediate'],
  'read-excel-file/': ['setImmediate', '.captureStackTrace()'],
  'engine.io-client/': ['WebTransport', '.createBidirectionalStream()'],
  'svelte/src/': ['Error.stackTraceLimit', 'trustedTypes', '.createPolicy()'],
  'zod/': ['URL.canParse'],
  // A method of its own, with the name of a newer one.
  'runtime/src/committer.ts': ['.committed()'],
  'device/src/tabs.ts': ['BroadcastChannel'],
  'save-data.ts': ['navigator.connection'],
  'audio.ts': ['navigator.userActivation'],
  'sound.ts': ['navigator.vibrate'],
  'alerts/': [
    'Notification',
    'Notification.permission',
    'Notification.requestPermission',
    '.pushManager',
    '.getSubscription()',
    '.subscribe()',
    '.unsubscribe()',
    '.getNotifications()',
    '.showNotification()',
    '.setAppBadge()',
  ],
  'other-guests.ts': [
    'navigator.clearAppBadge',
    '.pushManager',
    '.getSubscription()',
    '.unsubscribe()',
  ],
  'my-rooms.svelte.ts': ['navigator.setAppBadge'],
  'share.ts': ['navigator.share'],
  'wake-lock.ts': ['navigator.wakeLock'],
  'Toast.svelte': ['.showPopover()'],
};

export function isExcused(feature: string, file: string): boolean {
  return (
    // A touch screen has no cursor.
    feature.startsWith('cursor:') ||
    [POLYFILLED, WITH_FALLBACK, OPTIONAL].some((list) => list.includes(feature)) ||
    Object.entries(GUARDED).some(([path, list]) => file.includes(path) && list.includes(feature))
  );
}
