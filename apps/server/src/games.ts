import type { Lexicon } from '@tumbletile/lexicon';
import { snakes } from '@tumbletile/snakes';
import type { HostedGame } from './services.ts';
import { hostWords } from './words/index.ts';

/** The registry of rules: the one place in the server that lists the games. */
export function hostGames(dictionary: Lexicon | undefined): HostedGame[] {
  return [{ game: snakes }, hostWords(dictionary)];
}
