import type { PeerMessage } from '@tumbletile/runtime';

/** Carries one node's messages to the others, in order. */
export interface Link {
  /** To the node with that address, or else to every other. It neither waits nor throws. */
  tell(message: PeerMessage, to?: string): void;
  /** `missed` is called when something that this node said, or was told, may have been lost. */
  listen(hear: (message: PeerMessage, from: string) => void, missed?: () => void): void;
  close(): Promise<void>;
}
