import type { Command } from './command.ts';
import type { Answer } from './refusal.ts';
import type { Presence, Talk } from './talk.ts';
import type { Update } from './update.ts';

export interface ServerMessages {
  update(update: Update): void;
  presence(presence: Presence): void;
  talk(talk: Talk): void;
  /** From the admin, to everyone on the server. `null` takes it down. */
  notice(notice: { text: string | null }): void;
}

export interface ClientMessages {
  command(command: Command, answer: (answer: Answer) => void): void;
}
