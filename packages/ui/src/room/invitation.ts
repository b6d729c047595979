import type { RoomState, RoomSummary } from '@tumbletile/protocol';
import { whyNoSeat } from './seating.ts';

/** What someone without a seat is told before they choose to sit or to watch. */
export interface Invitation {
  game: string;
  names: string[];
  supervised: boolean;
  /** Why they cannot sit. */
  obstacle: string | null;
}

/** `null` for a player, a supervising host, and whoever comes after the start: they go straight in. */
export function invitationTo(room: RoomState): Invitation | null {
  const {
    game,
    phase,
    seats,
    settings: { supervised },
    you,
  } = room;
  if (you.seats.length > 0 || (supervised ? you.host : phase !== 'lobby')) return null;
  return { game, supervised, names: seats.map(({ name }) => name), obstacle: whyNoSeat(room) };
}

export function earlyInvitation({
  game,
  names,
  open,
  phase,
  supervised,
}: RoomSummary): Invitation | null {
  return open && (phase === 'lobby' || supervised)
    ? { game, names, supervised, obstacle: null }
    : null;
}
