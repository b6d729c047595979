// The browser's own guest, in script storage and in a cookie, which outlasts that storage.
// This runs before the page's language has loaded, so it must import nothing that has wording.
import type { Guest } from '@tumbletile/protocol';
import { recall, remember } from '../device/storage.ts';

const { origin, pathname } = new URL(document.baseURI);

/** The server's address as this browser reaches it: with the base path, and without any password. */
export const serverUrl = origin + pathname.replace(/\/+$/, '');

// Two servers may share an origin under different base paths.
const KEY = `guest:${pathname}`;

const AT_LOAD_MS = 2000;

/** So that the cookie ends as the last change left it. */
let changing: Promise<unknown> = Promise.resolve();
let restoring: Promise<boolean> | undefined;

function callCookieRoute(method: string, guest?: Guest | null): Promise<Response> {
  return fetch(`${serverUrl}/api/device`, {
    method,
    keepalive: true,
    headers: guest ? { 'x-tumbletile-token': guest.token } : {},
    body: guest && JSON.stringify({ name: recall('name', '') }),
  });
}

/** `false` stands for a guest that was dropped, until its cookie has been cleared too. */
const stored = (): Guest | false | null => recall(KEY, null);

export function ownGuest(): Guest | null {
  return stored() || null;
}

/** Makes the cookie agree with the storage, and tells the server the name that is in use. */
export function updateCookie(): Promise<unknown> {
  async function update(): Promise<void> {
    const guest = ownGuest();
    const { ok } = await callCookieRoute(guest ? 'PUT' : 'DELETE', guest);
    if (ok && !guest && stored() === false) remember(KEY, null);
  }
  // If it fails, the next visit tries again.
  return (changing = changing.then(update).catch(() => undefined));
}

export function becomeGuest(guest: Guest | null): void {
  restoring = undefined;
  remember(KEY, guest ?? false);
  void updateCookie();
}

/** If the storage is empty, fills it from the cookie. False if the server did not answer in time. */
export async function restoreGuest(patienceMs: number): Promise<boolean> {
  if (stored() !== null) return true;
  const late = new Promise<false>((resolve) => setTimeout(resolve, patienceMs, false));
  const answered = await Promise.race([(restoring ??= readCookie().catch(() => false)), late]);
  if (!answered) restoring = undefined;
  return answered;
}

async function readCookie(): Promise<true> {
  const response = await callCookieRoute('GET');
  const { guest } = (await response.json()) as { guest?: (Guest & { name: string | null }) | null };
  if (guest === undefined) throw new Error(`The server answered with ${response.status}.`);
  if (guest && stored() === null) {
    remember(KEY, { id: guest.id, token: guest.token });
    remember('name', guest.name);
  }
  return true;
}

/** Called as a page loads. Only a browser with empty storage waits, and never for long. */
export async function greetServer(): Promise<unknown> {
  if (stored() !== null) return void updateCookie();
  return restoreGuest(AT_LOAD_MS);
}
