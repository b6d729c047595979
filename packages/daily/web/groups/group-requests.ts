import { ApiError } from '@tumbletile/client';
import { publicLink } from '@tumbletile/ui/app/server.svelte.ts';
import { recall, remember } from '@tumbletile/ui/device/storage.ts';
import { request } from '@tumbletile/ui/guest/api.ts';
import type { Group, GroupInvitation, GroupLink } from '../../rules/index.ts';
import { localDate } from '../dates.ts';

export type Arrival =
  { group: Group } | { invitation: GroupInvitation; invite: string } | { refusal: string };

export const routeOf = (id: string): string => `/api/groups/${encodeURIComponent(id)}`;

/** The server keeps only an invite's hash, so a member's device keeps the invite to pass it on. */
export function keepInvite(id: string, invite: string | null): void {
  remember(`group-invite:${id}`, invite);
}

/** After `#`, an invite reaches no server's log. */
const linkTo = ({ id, invite }: GroupLink): string => publicLink(`group/${id}#${invite}`);

export const isForbidden = (error: unknown): error is ApiError =>
  error instanceof ApiError && error.code === 'forbidden';

/** Turns being refused into a value, and lets any other failure through. */
function refusalIn(error: unknown): { refusal: string } {
  if (isForbidden(error)) return { refusal: error.message };
  throw error;
}

function checkInvite(id: string, invite: string): Promise<GroupInvitation | { refusal: string }> {
  return request<GroupInvitation>('POST', `${routeOf(id)}/invitation`, { invite }).catch(refusalIn);
}

/** Without a date, today's. */
export function fetchGroup(id: string, date?: string): Promise<Group> {
  const query = new URLSearchParams({ today: localDate(new Date()), ...(date && { date }) });
  return request('GET', `${routeOf(id)}?${query}`);
}

/** What a group's address leads this guest to. A member gets in by an outdated link too. */
export async function arriveAt(
  id: string,
  date: string | undefined,
  invite: string,
): Promise<Arrival> {
  const invitation = invite ? await checkInvite(id, invite) : null;
  if (invitation && 'member' in invitation) {
    if (!invitation.member) return { invitation, invite };
    keepInvite(id, invite);
  }
  const arrival = await fetchGroup(id, date).then((group) => ({ group }), refusalIn);
  return 'refusal' in arrival && invitation && 'refusal' in invitation ? invitation : arrival;
}

/** The group's link, if this device has one that still works. */
export async function keptLink(id: string): Promise<string | null> {
  const invite = recall(`group-invite:${id}`, '');
  return invite && 'member' in (await checkInvite(id, invite)) ? linkTo({ id, invite }) : null;
}

export async function changeLink(id: string): Promise<string> {
  const changed = await request<GroupLink>('POST', `${routeOf(id)}/invite`);
  keepInvite(id, changed.invite);
  return linkTo(changed);
}
