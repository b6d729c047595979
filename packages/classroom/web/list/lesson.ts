import { DECK_SIZES, RELAXED, type Difficulty, type WordsOptions } from '@tumbletile/words/rules';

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

/** Pupils always get the relaxed rules: a slip of the finger should not cost a spelling. */
export function optionsOf(
  { seconds, faceUp, ...others }: Lesson,
  list: string[] | undefined,
): WordsOptions {
  return {
    ...RELAXED,
    ...others,
    classroom: true,
    list,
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
