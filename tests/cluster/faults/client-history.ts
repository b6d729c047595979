import type { AnyEvent, RoomState } from '@tumbletile/protocol';

/** One update, with the room as the client then had it. */
export interface ReceivedUpdate extends Pick<
  RoomState,
  'seq' | 'match' | 'phase' | 'moves' | 'commitment' | 'view' | 'you'
> {
  whole: boolean;
  events: AnyEvent[];
}

export interface AcknowledgedMove {
  match: number;
  seat: number;
  n: number;
  move: unknown;
}

/** All that one client was told, in order. */
export interface ClientHistory {
  updates: ReceivedUpdate[];
  acknowledged: AcknowledgedMove[];
  /** A player makes only legal moves, so any refusal of one is a fault. */
  refusals: string[];
}
