import { MANIFEST, type Manifest, type Wish } from './contract.ts';
import { BASE } from './scope.ts';

const AT_ONCE = 3;
const MANIFEST_TIMEOUT_MS = 10_000;

// Two servers may share an origin under different base paths.
const cacheName = `tumbletile:${new URL(BASE).pathname}`;

/** A browser that cannot read its cache must still get the file from the network. */
export function kept(address: string): Promise<Response | undefined> {
  return caches.match(address, { cacheName, ignoreVary: true }).catch(() => undefined);
}

function addressesOf({ always, byName }: Manifest, { language, files }: Wish): string[] {
  const named = [`messages-${language}.json`, ...files].flatMap((name) => byName[name] ?? []);
  return [...new Set([...always, ...named])].map((path) => BASE + path);
}

async function keptAddresses(cache: Cache): Promise<Set<string>> {
  return new Set((await cache.keys()).map(({ url }) => url));
}

export async function hasAll(wish: Wish): Promise<boolean> {
  const manifest = (await (await kept(BASE + MANIFEST))?.json()) as Manifest | undefined;
  if (!manifest) return false;
  const present = await keptAddresses(await caches.open(cacheName));
  return addressesOf(manifest, wish).every((address) => present.has(address));
}

async function get(address: string, signal?: AbortSignal): Promise<Response> {
  // A proxy may send any request to its own page for signing in.
  const response = await fetch(address, { redirect: 'error', priority: 'low', signal });
  if (!response.ok) throw new Error(`${address} was answered with ${response.status}.`);
  return response;
}

/**
 * Brings the kept copy up to the server's version. Files have their content's hash in their names,
 * and the page is replaced last, so a download that is cut short leaves the old version whole.
 */
export async function download(wish: Wish): Promise<void> {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), MANIFEST_TIMEOUT_MS);
  const listing = await get(BASE + MANIFEST, timeout.signal).finally(() => clearTimeout(timer));
  const manifest = (await listing.clone().json()) as Manifest;
  const cache = await caches.open(cacheName);
  const wanted = addressesOf(manifest, wish);
  const present = await keptAddresses(cache);

  const missing = wanted.filter((address) => !present.has(address));
  const fetchMissing = async (): Promise<void> => {
    for (let address; (address = missing.shift());) await cache.put(address, await get(address));
  };
  await Promise.all(Array.from({ length: AT_ONCE }, fetchMissing));

  const page = await get(BASE);
  const html = await page.text();
  if (!html.includes(manifest.entry)) throw new Error('The server was upgraded meanwhile.');
  // Offline, the page must load the catalogue that is here, whichever has been chosen since.
  const marked = html.replace('<html', `<html data-kept="${wish.language}"`);
  await cache.put(BASE, new Response(marked, { headers: page.headers }));
  await cache.put(BASE + MANIFEST, listing);

  // An older page that is still open needs its own scripts if the signal goes again.
  if (!html.includes(wish.build)) return;
  for (const address of present)
    if (address.startsWith(`${BASE}assets/`) && !wanted.includes(address))
      await cache.delete(address);
}
