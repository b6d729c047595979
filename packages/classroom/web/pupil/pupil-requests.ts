import { ApiError } from '@tumbletile/client';
import { requestAnonymously } from '@tumbletile/ui/guest/api.ts';
import { keepManagedGuest, type ManagedGuest } from '@tumbletile/ui/guest/managed.ts';

/** Signs a pupil in on this device, beside any others. */
export async function claim(key: string): Promise<ManagedGuest> {
  const claimed = await requestAnonymously<Omit<ManagedGuest, 'home'>>(
    'POST',
    '/api/pupils/claim',
    { key },
  );
  const pupil = { ...claimed, home: `homework/${claimed.id}` };
  keepManagedGuest(pupil);
  return pupil;
}

export function refusedWith(error: unknown, code: ApiError['code']): boolean {
  return error instanceof ApiError && error.code === code;
}
