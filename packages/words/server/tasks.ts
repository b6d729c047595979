import { randomInt } from 'node:crypto';
import type { Random } from '@tumbletile/engine';
import type { Strength } from '@tumbletile/protocol';
import {
  valueOf,
  withList,
  type Dictionary,
  type OpenBoard,
  type WordsMove,
  type WordsOptions,
} from '../rules/index.ts';
import {
  solveFrom,
  vocabularyOf,
  type Position,
  type Review,
  type Solution,
  type Vocabulary,
} from '../solver/index.ts';
import { shelfOf, type Dictionaries } from './dictionaries.ts';

interface Question {
  position: Position;
  options: WordsOptions;
}

/** All the thinking that is done off the event loop. */
export interface Tasks {
  bot(turn: { board: OpenBoard; options: WordsOptions; strength: Strength }): WordsMove;
  hint(question: Question): Solution;
  review(question: Question): Pick<Review, 'best' | 'line'>;
}

const SEARCH_MS = 1000;
const LIST_SEARCH_MS = 250;
const NO_WORDS: Dictionary = { has: () => false, canBecome: () => false };

const random: Random = { below: (bound) => randomInt(bound) };

/** `ownWords` is the server's own word list, a word a line, if it has one. */
export function createTasks(ownWords: string | null): Tasks {
  let builtIn: Dictionaries | undefined;
  let own: Dictionaries | undefined;
  const shelfFor = (options: Pick<WordsOptions, 'builtIn'>): Dictionaries =>
    options.builtIn || ownWords === null
      ? (builtIn ??= shelfOf(null))
      : (own ??= shelfOf(ownWords));

  return {
    bot: ({ board, options, strength }) => shelfFor(options).bot(board, options, strength, random),

    hint({ position, options }) {
      const line = everydayLine(position, options, shelfFor(options));
      if (line.actions[0] !== 'take-back') return line;
      // Tiles are taken back only for a gain, so hints cannot lead in a circle.
      const onwards = everydayLine({ ...position, takeBacks: [] }, options, shelfFor(options));
      return onwards.score >= line.score ? onwards : line;
    },

    review({ position, options }) {
      const shelf = shelfFor(options);
      const line = everydayLine(position, options, shelf);
      const best = clears(line, position)
        ? line
        : search(position, withOwnList(shelf.anyWords, options));
      return { best: { score: Math.max(best.score, line.score), optimal: best.optimal }, line };
    },
  };
}

/** A deck that was made from a list is cleared with that list's words where it can be. */
function everydayLine(position: Position, options: WordsOptions, shelf: Dictionaries): Solution {
  if (options.list) {
    const listed = vocabularyOf(
      withList(NO_WORDS, options.list),
      withList(shelf.accepted, options.list),
    );
    const line = search(position, listed, LIST_SEARCH_MS);
    if (clears(line, position)) return line;
  }
  return search(position, withOwnList(shelf.everydayWords, options));
}

function withOwnList(vocabulary: Vocabulary, { list }: WordsOptions): Vocabulary {
  const { playable, accepted } = vocabulary;
  return list
    ? vocabularyOf(withList(playable.dictionary, list), withList(accepted.dictionary, list))
    : vocabulary;
}

function search(position: Position, vocabulary: Vocabulary, ms = SEARCH_MS): Solution {
  const deadline = performance.now() + ms;
  return solveFrom(position, vocabulary, () => performance.now() >= deadline);
}

function clears({ score }: Solution, { deck, hand, word }: Position): boolean {
  return score === valueOf(deck + hand + word);
}
