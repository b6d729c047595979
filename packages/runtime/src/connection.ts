import type { GuestId } from '@tumbletile/engine';
import type { Presence, Talk, Update } from '@tumbletile/protocol';

/** Connections that are to hear the same thing are given the same object. */
export type Message = {
  /** Where connections may keep the message as they send it, so that it is encoded only once. */
  encoded?: unknown;
} & (
  | { name: 'update'; body: Update }
  | { name: 'presence'; body: Presence }
  | { name: 'talk'; body: Talk }
);

/** One client in one room, over whatever carries its messages in order. */
export interface Connection {
  guest: GuestId;
  /** A TV: it has no rights and no presence, whoever it is signed in as. */
  screen: boolean;
  /** Another guest is in charge of this one, which may not chat. */
  managed?: boolean;
  /** The guest sits under this name, whatever it asks for. The host gave it, so it is not screened. */
  givenName?: string;
  send(message: Message): void;
  /** The client is free to connect again. */
  close(): void;
}
