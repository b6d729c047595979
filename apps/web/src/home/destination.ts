import { readKey, RECOVERY_KEY_GROUPS } from '@tumbletile/protocol';
import { publicLink } from '@tumbletile/ui/app/server.svelte.ts';
import { FEATURES } from '../features.ts';

/** A recovery key on its way to its page. In the address, it would stay in the browser's history. */
let typedKey = '';

export function takeTypedKey(): string {
  const key = typedKey;
  typedKey = '';
  return key;
}

/** The page for a key or a link in the code field. An app on a home screen has no address bar. */
export function destinationOf(typed: string): string | null {
  const text = typed.trim();
  const key = readKey(text.replace(/^.*\/recover#/, ''), RECOVERY_KEY_GROUPS);
  if (key) {
    typedKey = key;
    return 'recover';
  }
  for (const { pageForKey } of FEATURES) {
    const featureKey = pageForKey && readKey(text, pageForKey.groups);
    if (featureKey) return pageForKey.page(featureKey);
  }
  const base = [document.baseURI, publicLink('')].find((address) => text.startsWith(address));
  // A transfer link may name this server by another of its addresses.
  const path = base ? text.slice(base.length) : /\/(carry#\S+)$/.exec(text)?.[1];
  return path ? `./${path}` : null;
}
