import { useSession, type RoomSession } from '@tumbletile/ui/room/session.svelte.ts';
import {
  wordsForRound,
  type SeenEvent,
  type WordsOptions,
  type WordsView,
} from '../rules/index.ts';

export type WordsSession = RoomSession<WordsOptions, WordsView, SeenEvent>;

export const useWordsSession: () => WordsSession = useSession;

/** The seat whose board this device plays. Someone who sat down after the match has none in it. */
export function ownSeat({ room }: WordsSession): number | null {
  return room.you.seats.find((seat) => room.view?.boards[seat]) ?? null;
}

export function ownBoardOf(session: WordsSession): WordsView['boards'][number] | undefined {
  const seat = ownSeat(session);
  return seat === null ? undefined : session.room.view?.boards[seat];
}

export function namesOf({ room }: WordsSession): string[] {
  return room.seats.map(({ name }) => name);
}

/** What this match's deck is made from. A hidden list's words are told only at the end. */
export function roundWordsOf({ room }: WordsSession): string[] {
  return room.view?.listWords ?? wordsForRound(room.options, room.match - 1);
}

/** The words scored that are on the room's list. Events tell this even where the list is hidden. */
export function listedIn({ events }: WordsSession): string[] {
  return events.flatMap(
    (event) => (event.type === 'scored' && 'listed' in event && event.listed && event.word) || [],
  );
}
