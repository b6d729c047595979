import type { Answer, Command, Refusal, ServerMessages } from '@tumbletile/protocol';

/** What a channel reports. Its first update is whole. */
export interface ChannelEvents extends Omit<ServerMessages, 'notice'> {
  notice?: ServerMessages['notice'];
  /** The channel failed or was refused. Nothing is reported after this. */
  closed(refusal?: Refusal): void;
}

/** One attempt at being connected to a room. It neither reconnects nor resends. */
export interface Channel {
  send(command: Command, answered: (answer: Answer) => void): void;
  /** Nothing is reported after this. */
  close(): void;
}

/** Opens a new channel to one room for one guest. It reports nothing before it has returned. */
export type Transport = (events: ChannelEvents) => Channel;
