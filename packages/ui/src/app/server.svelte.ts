import { isLoopback, type ServerInfo } from '@tumbletile/protocol';
import { requestAnonymously } from '../guest/api.ts';
import { serverUrl } from '../guest/identity.ts';
import { inviteAddress } from './invite-address.ts';

let info = $state.raw<ServerInfo | null>(null);

/** Asks the server about itself. If it does not answer, what was known stands. */
export async function refreshServerInfo(): Promise<ServerInfo | null> {
  info = await requestAnonymously<ServerInfo>('GET', '/api/server').catch(() => info);
  return info;
}

/** The admin's notice: `null` for none, and `undefined` on a server with no admin. Reactive. */
export function serverNotice(): string | null | undefined {
  return info?.notice;
}

/** A room's connection hears of a notice at once. */
export function setServerNotice(notice: string | null): void {
  if (info) info = { ...info, notice };
  else void refreshServerInfo();
}

/** The address of a page, such as `r/K7M2PX`, at which other devices can reach it. Reactive. */
export function publicLink(path: string): string {
  return `${inviteAddress(serverUrl, info)}/${path}`;
}

/** The same address as a person types it, with no `https://` or last slash. Reactive. */
export function typedLink(path = ''): string {
  return publicLink(path).replace(/^https?:\/\/|\/$/g, '');
}

/** Whether those links are known to open on this computer alone. Reactive. */
export function linksAreLocal(): boolean {
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- It is read once and dropped.
  return info !== null && !info.publicUrlGiven && isLoopback(new URL(publicLink('')).hostname);
}
