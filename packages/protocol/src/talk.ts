export const EMOTES = ['wave', 'clap', 'laugh', 'wow', 'oops', 'luck'] as const;
export type Emote = (typeof EMOTES)[number];

/** A chat line or an emote. `from` is the same for all that one guest says, so it can be muted. */
export type Talk = {
  from: string;
  name: string;
  /** The speaker has given no name, and `name` is the English "Someone". */
  unnamed?: true;
  /** A stored message has one. It comes again on each connection, marked `earlier`. */
  id?: string;
  earlier?: true;
  seat: number | null;
  /** The lasting id of the speaker's seat, as in `seats`. */
  player: number | null;
} & ({ text: string } | { emote: Emote });

/** Who is here. It is not stored, and does not move `seq`. */
export interface Presence {
  /** The seats whose players have no connection. */
  away: number[];
  hostAway: boolean;
  /** Guests without a seat. A TV is not among them. */
  watchers: { id: string; name: string | null }[];
}
