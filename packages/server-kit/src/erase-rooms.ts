import type { Services } from './services.ts';

/**
 * Deletes rooms with their replays, and closes their connections. Other nodes close theirs when
 * they next compare their rooms with the store. The caller scrubs.
 */
export async function eraseRooms(
  { store, rooms }: Pick<Services, 'store' | 'rooms'>,
  codes: readonly string[],
): Promise<void> {
  await store.rooms.delete(codes);
  for (const code of codes) rooms.awake.get(code)?.discard();
}
