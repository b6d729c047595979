import { router } from '@tumbletile/ui/app/router.svelte.ts';
import { request } from '@tumbletile/ui/guest/api.ts';
import { rememberName } from '@tumbletile/ui/guest/name.ts';
import { toastError } from '@tumbletile/ui/toast.svelte.ts';
import type { Daily, DailyArchive, StartedRoom } from '../rules/index.ts';

export interface DailyPageContent {
  daily: Daily;
  archive: DailyArchive;
  /** The device's date is not today anywhere, so the server's is used. */
  clockIsWrong: boolean;
}

/** The puzzle of a date, or else of `today` by the device's calendar. */
export async function fetchPuzzle(
  date: string | undefined,
  today: string,
): Promise<DailyPageContent> {
  const archive = await request<DailyArchive>('GET', `/api/dailies?today=${today}`);
  const daily = await request<Daily>(
    'GET',
    `/api/dailies/${encodeURIComponent(date ?? archive.today)}`,
  );
  return { daily, archive, clockIsWrong: archive.today !== today };
}

/** Starts or resumes a game at a route that deals one, and goes to its room. */
export async function openRoom(path: string, name: string): Promise<void> {
  try {
    const { code } = await request<StartedRoom>('POST', path, { name });
    rememberName(name);
    router.go(`r/${code}`);
  } catch (error) {
    toastError(error);
  }
}
