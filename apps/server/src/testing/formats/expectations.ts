import { fileURLToPath } from 'node:url';
import type { AnyEvent, RoomState } from '@tumbletile/protocol';

/** Holds a folder for each format that was ever released: its database, and a keepsake. */
export const FIXTURES = fileURLToPath(new URL('../../../fixtures', import.meta.url));
export const KEEPSAKE_FILE = 'keepsake.json';

/** One player's way into a room, and what they last saw there. */
export interface Memory {
  code: string;
  token: string;
  room: Pick<RoomState, 'seq' | 'phase' | 'moves' | 'commitment' | 'view' | 'you'>;
  events: AnyEvent[];
}

/** What the players of a fixture's database knew when it was copied. */
export interface Keepsake {
  now: number;
  rooms: Record<'lobby' | 'snakes' | 'words' | 'finished', Memory[]>;
  /** Has finished the daily on the day of `now` and on the day before. */
  regular: string;
}
