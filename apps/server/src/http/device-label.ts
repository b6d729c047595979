type Names = Record<string, RegExp>;

// Each also claims to be those that come after it.
const BROWSERS: Names = {
  Edge: /Edg(A|iOS)?\//,
  Opera: /OPR\//,
  Samsung: /SamsungBrowser\//,
  Firefox: /Firefox\/|FxiOS\//,
  Chrome: /Chrome\/|CriOS\//,
  Safari: /AppleWebKit\//,
};
const SYSTEMS: Names = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Chromebook: /CrOS/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Linux: /Linux/,
};

/** "Firefox · Android": enough to tell one's devices apart, and all that is kept of a user agent. */
export function labelOf(userAgent = ''): string {
  return [BROWSERS, SYSTEMS]
    .flatMap((names) => Object.entries(names).find(([, sign]) => sign.test(userAgent))?.[0] ?? [])
    .join(' · ');
}
