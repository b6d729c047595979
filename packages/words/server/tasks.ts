import { randomInt } from 'node:crypto';
import type { Random } from '@tumbletile/engine';
import { buildLexicon, isUnfit, loadCommon, type Lexicon } from '@tumbletile/lexicon';
import type { Strength } from '@tumbletile/protocol';
import {
  listDictionary,
  union,
  valueOf,
  type OpenBoard,
  type WordsMove,
  type WordsOptions,
} from '../rules/index.ts';
import {
  createWordBot,
  Fragments,
  solveFrom,
  type Position,
  type Review,
  type Solution,
  type Vocabulary,
} from '../solver/index.ts';
import { dictionaryEditions, everydayIn } from './dictionaries.ts';

interface Question {
  position: Position;
  options: WordsOptions;
  /** The hash of the match's dictionary. */
  fingerprint: string | null;
}

/** The jobs that run in a worker thread. */
export interface Tasks {
  bot(turn: { board: OpenBoard; options: WordsOptions; strength: Strength }): WordsMove;
  hint(question: Question): Solution;
  review(question: Question): Pick<Review, 'best' | 'line'>;
}

/** `listed` has only the words of the room's list, if there is one. */
interface Vocabularies {
  any: Vocabulary;
  everyday: Vocabulary;
  listed?: Vocabulary;
}

const SEARCH_MS = 1000;
const LIST_SEARCH_MS = 250;

const random: Random = { below: (bound) => randomInt(bound) };

function memoise<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => made.get(key) ?? (made.set(key, make(key)).get(key) as Value);
}

/** `ownWords` is the server's own word list, a word a line, if it has one. */
export function createTasks(ownWords: string | null): Tasks {
  const own = ownWords === null ? undefined : buildLexicon(ownWords.split('\n'));
  const editions = dictionaryEditions(own);
  const common = loadCommon();
  const ownEveryday = own ? everydayIn(own, common) : common;
  const everydayFor = ({ builtIn }: WordsOptions): Lexicon => (builtIn ? common : ownEveryday);
  const fragmentsOf = memoise((lexicon: Lexicon) => new Fragments(lexicon));
  const botOf = memoise(createWordBot);

  function vocabulariesFor({ options, fingerprint }: Question): Vocabularies {
    const edition = editions.find((each) => each(options).hash === fingerprint) ?? editions[0];
    const list = options.list && listDictionary(options.list);
    const withList = (lexicon: Lexicon): Fragments =>
      list ? new Fragments(union(list, lexicon)) : fragmentsOf(lexicon);
    const accepted = withList(edition(options));
    const rejects = (word: string): boolean => isUnfit(word) && !list?.has(word);
    return {
      any: { playable: accepted, accepted },
      everyday: { playable: withList(everydayFor(options)), accepted, rejects },
      listed: list && { playable: new Fragments(list), accepted, rejects },
    };
  }

  return {
    bot: ({ board, options, strength }) =>
      botOf(everydayFor(options))(board, options, strength, random),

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
      const best = clears(line, position) ? line : search(position, vocabularies.any);
      return { best: { score: Math.max(best.score, line.score), optimal: best.optimal }, line };
    },
  };
}

/** A deck that was made from a list is cleared with that list's words where it can be. */
function everydayLine(position: Position, { listed, everyday }: Vocabularies): Solution {
  const line = listed && search(position, listed, LIST_SEARCH_MS);
  return line && clears(line, position) ? line : search(position, everyday);
}

function search(position: Position, vocabulary: Vocabulary, ms = SEARCH_MS): Solution {
  const deadline = performance.now() + ms;
  return solveFrom(position, vocabulary, () => performance.now() >= deadline);
}

function clears({ score }: Solution, { deck, hand, word }: Position): boolean {
  return score === valueOf(deck + hand + word);
}
