import type { Talk } from '@tumbletile/protocol';

export interface PresentGuest {
  guest: string;
  name: string | null;
  /** None of the guest's pages on that node is in view. */
  hidden?: true;
}

/** What nodes tell each other. Any of it may be lost or come late, and no move depends on it. */
export type PeerMessage =
  | { type: 'news'; seqs: [code: string, seq: number][] }
  /** With `ask`, the other nodes answer with who they have in these rooms. */
  | { type: 'presence'; node: string; rooms: [code: string, here: PresentGuest[]][]; ask?: boolean }
  /** For the parts of the server that are not rooms. */
  | { type: 'topic'; topic: string; body: unknown }
  | { type: 'talk'; code: string; talk: Talk }
  | { type: 'guest-deleted'; guest: string };

export interface Peers {
  /** To the other nodes that it concerns. It neither waits nor throws. */
  tell(message: PeerMessage): void;
  listen(hear: (message: PeerMessage) => void): void;
  close(): Promise<void>;
}
