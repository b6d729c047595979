import type { Lexicon } from '@tumbletile/lexicon';
import type { HostedGame } from '@tumbletile/server-kit';
import { snakes } from '@tumbletile/snakes/rules';
import { hostWords } from '@tumbletile/words/server';

/** The registry of rules: the one place in the server that lists the games. */
export function hostGames(dictionary: Lexicon | undefined): HostedGame[] {
  return [{ game: snakes }, hostWords(dictionary)];
}
