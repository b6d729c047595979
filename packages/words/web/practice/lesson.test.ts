import { loadCommon } from '@tumbletile/lexicon';
import { expect, test } from 'vitest';
import { CLASSIC, judgeBy, startBoard, valueOf, WORD_LANGUAGES } from '../../rules/index.ts';
import { playLine } from '../../solver/index.ts';
import { lessonIn } from './lesson.ts';

test.each(WORD_LANGUAGES)('the lesson in %s clears its deck with everyday words', (language) => {
  const { deck, steps } = lessonIn(language);
  const actions = steps.map(({ action }) => action);
  expect(
    playLine(startBoard(deck), actions, { ...CLASSIC, language }, judgeBy(loadCommon(language))),
  ).toMatchObject({ score: valueOf(deck, language), over: true });
});
