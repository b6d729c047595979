import { DECK_SIZES, RELAXED, type Difficulty, type WordsOptions } from '@tumbletile/words';

/** What a teacher chooses about a class's rounds. */
export interface Lesson {
  difficulty: Difficulty;
  tiles: number;
  /** 0 leaves it to the teacher to end each round. */
  minutes: number;
  showList: boolean;
  faceUp: boolean;
}

export const USUAL_LESSON: Lesson = {
  difficulty: 'easy',
  tiles: DECK_SIZES.usual,
  minutes: 0,
  showList: true,
  faceUp: true,
};

/** Pupils always get the relaxed rules: a slip of the finger should not cost a spelling. */
export function optionsOf(
  { minutes, faceUp, ...others }: Lesson,
  list: string[] | undefined,
): WordsOptions {
  return {
    ...RELAXED,
    ...others,
    classroom: true,
    list,
    preview: faceUp ? DECK_SIZES.max : 0,
    ...(minutes > 0 && { matchSeconds: minutes * 60 }),
  };
}

export function lessonOf({
  difficulty = 'easy',
  tiles,
  matchSeconds = 0,
  showList = false,
  preview,
}: WordsOptions): Lesson {
  return { difficulty, tiles, minutes: matchSeconds / 60, showList, faceUp: preview > 0 };
}
