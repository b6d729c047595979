import type { SeenEvent, WordsOptions, WordsView } from '@tumbletile/words';
import type { RoomSession } from '../../room/session.svelte.ts';

export type WordsSession = RoomSession<WordsOptions, WordsView, SeenEvent>;

/** The seat whose board this device plays. Someone who sat down after the match has none in it. */
export function ownSeat({ room }: WordsSession): number | null {
  return room.you.seats.find((seat) => room.view?.boards[seat]) ?? null;
}

export function namesOf({ room }: WordsSession): string[] {
  return room.seats.map(({ name }) => name);
}
