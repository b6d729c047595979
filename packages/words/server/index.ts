import {
  builtInLexicons,
  loadDictionaryFile,
  type Lexicon,
  type ListFlags,
} from '@tumbletile/lexicon';
import type { ServerFeature } from '@tumbletile/server-kit';
import type { WordsGame } from '../rules/index.ts';
import { adviceRoutes } from './advice-routes.ts';
import { botMoveBy, wordsGame } from './game.ts';
import { meaningRoute } from './meanings.ts';
import type { KnownLines } from './reviews.ts';
import type { Tasks } from './tasks.ts';
import { Thread, workerBeside } from './thread.ts';

export interface WordsSettings {
  /** A word list in place of the built-in one. */
  dictionary?: Lexicon;
  /** What there is to say about how it was read. */
  note?: string | null;
}

export interface WordsFlags extends ListFlags {
  /** The path of a word list. */
  dictionary?: string;
}

export async function loadWordsSettings(flags: WordsFlags): Promise<WordsSettings> {
  if (flags.dictionary === undefined) return {};
  const { lexicon, note } = await loadDictionaryFile(flags.dictionary, flags);
  return { dictionary: lexicon, note };
}

/** With the parts that other features build on. */
export interface WordsServer extends ServerFeature {
  game: WordsGame;
  knownLines: KnownLines;
}

/** A whole class may ask from one address at once. */
const SEARCHES = { guest: 9, address: 50, total: 20 };
/** Counted by the room's host, whose address is not known here. */
const BOT_MOVES = { guest: 5000, address: 1, total: 5000 };

export function wordsServer({ dictionary, note }: WordsSettings): WordsServer {
  const worker = {
    script: workerBeside(import.meta.url, 'word-worker'),
    workerData: { ownWords: dictionary ? [...dictionary.words()].join('\n') : null },
  };
  // Two threads, so that a bot never waits behind a search.
  const solver = new Thread<Tasks>({ ...worker, limits: SEARCHES, idleMs: 10_000 });
  const bots = new Thread<Tasks>({ ...worker, limits: BOT_MOVES, idleMs: 60_000 });

  const botMove = botMoveBy((turn, host) => bots.run('bot', turn, { guest: host, address: host }));
  const game = wordsGame(builtInLexicons(), dictionary, botMove);
  const knownLines: KnownLines = new Map();

  return {
    game,
    knownLines,
    games: [game],
    notes: note ? [note] : [],
    start: (services) => [...adviceRoutes(services, game, solver, knownLines), meaningRoute],
    async close() {
      await Promise.all([solver.close(), bots.close()]);
    },
  };
}
