import { enter, playActions } from '@tumbletile/server/testing';
import type { Device, TestClients, TestGuest } from '@tumbletile/server/testing';
import type { WordLanguage } from '@tumbletile/words/rules';
import type { Group, GroupLink } from '../../rules/index.ts';
import { spelling } from './puzzles.ts';

export function found({ api }: TestGuest, name: string, more: object = {}): Promise<GroupLink> {
  return api.request('POST', '/api/groups', { title: 'The Okafors', name, ...more });
}

export function join(
  { api }: TestGuest,
  { id, invite }: GroupLink,
  name: string,
): Promise<unknown> {
  return api.request('POST', `/api/groups/${id}/members`, { name, invite });
}

export function read({ api }: TestGuest, { id }: GroupLink, date?: string): Promise<Group> {
  return api.request('GET', `/api/groups/${id}${date ? `?date=${date}` : ''}`);
}

/** Makes the first words of a date's puzzle, and gives up if any tiles are left. */
export async function finishTry(
  server: TestClients,
  guest: TestGuest,
  date: string,
  words: string[],
  language: WordLanguage = 'en',
): Promise<Device> {
  const device = await enter(server, guest, `/api/dailies/${date}/play?language=${language}`);
  await playActions(device, spelling(...words));
  if (!device.room.result) await playActions(device, ['give-up']);
  return device;
}
