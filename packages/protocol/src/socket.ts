import type { Command } from './command.ts';
import type { Answer } from './refusal.ts';
import type { Presence, Talk } from './talk.ts';
import type { Update } from './update.ts';

export interface ServerMessages {
  update(update: Update): void;
  presence(presence: Presence): void;
  talk(talk: Talk): void;
}

export interface ClientMessages {
  command(command: Command, answer: (answer: Answer) => void): void;
}
