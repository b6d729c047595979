import { ApiError } from '@tumbletile/client';
import { router } from '@tumbletile/ui/app/router.svelte.ts';
import { request } from '@tumbletile/ui/guest/api.ts';
import { rememberName } from '@tumbletile/ui/guest/name.ts';
import { toastError } from '@tumbletile/ui/toast.svelte.ts';
import type { WordLanguage } from '@tumbletile/words/rules';
import { t } from '../messages/index.ts';
import type { Daily, DailyArchive, GroupSummary, StartedRoom } from '../rules/index.ts';

export interface DailyPageContent {
  daily: Daily;
  archive: DailyArchive;
  groups: GroupSummary[];
  /** The device's date is not today anywhere, so the server's is used. */
  clockIsWrong: boolean;
}

/** Other games go on without a server, so a player is told why this one cannot. */
export function explainOffline(error: unknown): never {
  const isOffline = error instanceof ApiError && error.code === 'unavailable';
  throw isOffline ? new Error(t('daily.needs-server')) : error;
}

export function fetchArchive(language: WordLanguage, today: string): Promise<DailyArchive> {
  return request('GET', `/api/dailies?today=${today}&language=${language}`);
}

export async function fetchGroups(date: string): Promise<GroupSummary[]> {
  const path = `/api/groups?date=${encodeURIComponent(date)}`;
  return (await request<{ groups: GroupSummary[] }>('GET', path)).groups;
}

/** The puzzle of a date, or else of `today` by the device's calendar. */
export async function fetchPuzzle(
  language: WordLanguage,
  asked: string | undefined,
  today: string,
): Promise<DailyPageContent> {
  const archive = await fetchArchive(language, today);
  const date = asked ?? archive.today;
  const [daily, groups] = await Promise.all([
    request<Daily>('GET', `/api/dailies/${encodeURIComponent(date)}?language=${language}`),
    fetchGroups(date),
  ]);
  return { daily, archive, groups, clockIsWrong: archive.today !== today };
}

/** Starts or resumes a game at a route that deals one, and goes to its room. */
export async function openRoom(path: string, name: string): Promise<void> {
  try {
    const { code } = await request<StartedRoom>('POST', path, { name }).catch(explainOffline);
    rememberName(name);
    router.go(`r/${code}`);
  } catch (error) {
    toastError(error);
  }
}
