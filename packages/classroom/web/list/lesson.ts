import {
  DECK_SIZES,
  RELAXED,
  wordLanguageFor,
  type Difficulty,
  type WordsOptions,
} from '@tumbletile/words/rules';
import type { ListSpelling } from '../../rules/index.ts';

/** What a teacher chooses about a class's rounds. */
export interface Lesson {
  difficulty: Difficulty;
  tiles: number;
  /** 0 leaves it to the teacher to end each round. */
  seconds: number;
  showList: boolean;
  faceUp: boolean;
}

export const DEFAULT_LESSON: Lesson = {
  difficulty: 'easy',
  tiles: DECK_SIZES.usual,
  seconds: 0,
  showList: true,
  faceUp: true,
};

type ListOptions = Pick<WordsOptions, 'list' | 'language' | 'exactLetters' | 'listOnly'>;

/** What a list brings to a room's options. */
export function listOptions(list: ListSpelling & { words: string[] }): ListOptions {
  const language = wordLanguageFor(list.language ?? 'en');
  return {
    list: list.words,
    ...(language !== 'en' && { language }),
    ...(list.exactLetters && { exactLetters: true }),
    ...(list.listOnly && { listOnly: true }),
  };
}

/** Pupils always get the relaxed rules: a slip of the finger should not cost a spelling. */
export function optionsOf(
  { seconds, faceUp, ...others }: Lesson,
  { list, language, exactLetters, listOnly }: ListOptions,
): WordsOptions {
  return {
    ...RELAXED,
    ...others,
    classroom: true,
    list,
    language,
    exactLetters,
    listOnly,
    preview: faceUp ? DECK_SIZES.max : 0,
    ...(seconds > 0 && { matchSeconds: seconds }),
  };
}

export function lessonOf({
  difficulty = 'easy',
  tiles,
  matchSeconds = 0,
  showList = false,
  preview,
}: WordsOptions): Lesson {
  return { difficulty, tiles, seconds: matchSeconds, showList, faceUp: preview > 0 };
}
