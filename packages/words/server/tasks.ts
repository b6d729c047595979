import { editionIn, type Random } from '@tumbletile/engine';
import { buildLexicon, isUnfit, type Lexicon, type Lexicons } from '@tumbletile/lexicon/portable';
import type { Strength } from '@tumbletile/protocol';
import { LRUCache } from 'lru-cache';
import {
  listDictionary,
  union,
  valueOf,
  type OpenBoard,
  type WordLanguage,
  type WordsMove,
  type WordsOptions,
  type WordsReplay,
} from '../rules/index.ts';
import {
  createListBot,
  createWordBot,
  findTurningPoints,
  Fragments,
  solveFrom,
  type Position,
  type Review,
  type Solution,
  type TurningPoint,
  type Vocabulary,
  type WordBot,
} from '../solver/index.ts';
import { dictionariesOf } from './dictionaries.ts';

interface Question {
  position: Position;
  options: WordsOptions;
  /** The hash of the match's dictionary. */
  fingerprint: string | null;
}

export interface BotTurn {
  board: OpenBoard;
  options: WordsOptions;
  strength: Strength;
}

/** The jobs that run in a worker thread. */
export interface Tasks {
  bot(turn: BotTurn): WordsMove;
  hint(question: Question): Solution;
  review(question: Question): Pick<Review, 'best' | 'line'>;
  /** `replay` is its JSON. */
  turningPoints(question: { replay: string; seat: number }): TurningPoint[];
}

/** `listed` has only the words of the room's list, if there is one. */
interface Vocabularies {
  any: Vocabulary;
  everyday: Vocabulary;
  listed?: Vocabulary;
}

const SEARCH_MS = 1000;
const LIST_SEARCH_MS = 250;
const LIST_BOTS = 8;

const random: Random = { below: (bound) => Math.floor(Math.random() * bound) };

/** `ownWords` is the server's own word list, a word a line, if it has one. */
export function createTasks(lexicons: Lexicons, ownWords: string | null = null): Tasks {
  const own = ownWords === null ? undefined : buildLexicon(ownWords.split('\n'));
  const { editions, everyday } = dictionariesOf(lexicons, own);
  const bots = new Map<Lexicon, WordBot>();
  const listBots = new LRUCache<string, WordBot>({ max: LIST_BOTS });
  // The solver's caches grow large, so only the latest language's are kept.
  let cached = { language: 'en', fragments: new Map<Lexicon, Fragments>() };

  function fragmentsOf(lexicon: Lexicon, language: WordLanguage): Fragments {
    if (cached.language !== language) cached = { language, fragments: new Map() };
    const fragments = cached.fragments.get(lexicon) ?? new Fragments(lexicon);
    cached.fragments.set(lexicon, fragments);
    return fragments;
  }

  function botFor(options: WordsOptions): WordBot {
    const { list, language } = options;
    if (list) {
      const key = [language, ...list].join();
      const bot = listBots.get(key) ?? createListBot(list, language);
      listBots.set(key, bot);
      return bot;
    }
    const words = everyday(options);
    const bot = bots.get(words) ?? createWordBot(words, language);
    bots.set(words, bot);
    return bot;
  }

  function vocabulariesFor({ options, fingerprint }: Omit<Question, 'position'>): Vocabularies {
    const { language = 'en' } = options;
    const edition = editions.find((each) => each(options).hash === fingerprint) ?? editions[0];
    const list = options.list && listDictionary(options.list);
    const withList = (lexicon: Lexicon): Fragments =>
      list ? new Fragments(union(list, lexicon)) : fragmentsOf(lexicon, language);
    const accepted = withList(edition(options));
    const rejects = (word: string): boolean => isUnfit(word, language) && !list?.has(word);
    return {
      any: { playable: accepted, accepted, language },
      everyday: { playable: withList(everyday(options)), accepted, rejects, language },
      listed: list && { playable: new Fragments(list), accepted, rejects, language },
    };
  }

  return {
    bot: ({ board, options, strength }) => botFor(options)(board, options, strength, random),

    hint(question) {
      const { position } = question;
      const vocabularies = vocabulariesFor(question);
      const line = everydayLine(position, vocabularies);
      if (line.actions[0] !== 'take-back') return line;
      // Tiles are taken back only for a gain, so hints cannot lead in a circle.
      const onwards = everydayLine({ ...position, takeBacks: [] }, vocabularies);
      return onwards.score >= line.score ? onwards : line;
    },

    review(question) {
      const { position } = question;
      const vocabularies = vocabulariesFor(question);
      const line = everydayLine(position, vocabularies);
      const best = clears(line, position, vocabularies.any)
        ? line
        : search(position, vocabularies.any);
      return { best: { score: Math.max(best.score, line.score), optimal: best.optimal }, line };
    },

    turningPoints(question) {
      const replay = JSON.parse(question.replay) as WordsReplay;
      const { fingerprint } = editionIn(replay);
      const vocabularies = vocabulariesFor({ options: replay.options, fingerprint });
      return findTurningPoints(replay, question.seat, vocabularies);
    },
  };
}

/** A deck that was made from a list is cleared with that list's words where it can be. */
function everydayLine(position: Position, { listed, everyday }: Vocabularies): Solution {
  const line = listed && search(position, listed, LIST_SEARCH_MS);
  return line && clears(line, position, everyday) ? line : search(position, everyday);
}

function search(position: Position, vocabulary: Vocabulary, ms = SEARCH_MS): Solution {
  const deadline = performance.now() + ms;
  return solveFrom(position, vocabulary, () => performance.now() >= deadline);
}

function clears(
  { score }: Solution,
  { deck, hand, word }: Position,
  { language }: Vocabulary,
): boolean {
  return score === valueOf(deck + hand + word, language);
}
