import { answerWord } from '@tumbletile/classroom/rules/homework';
import type { Card, NextRound, SpellingRound } from '@tumbletile/classroom/rules/homework';
import type { Guest } from '@tumbletile/protocol';
import { planWords } from '@tumbletile/server/testing';
import type { WordsOptions } from '@tumbletile/words/rules';
import { Visitor, type Scene } from './visitor.ts';

const LISTS = { spelling: ['WHALE', 'OTTER', 'SAID', 'FRIEND'], tiles: ['FOX', 'JUG', 'HEN'] };

/** A teacher makes a class and sets homework of each mode, which a pupil does to its end. */
export async function doHomework(scene: Scene): Promise<void> {
  const teacher = await Visitor.arrive(scene);
  const roster = { title: 'Owls', pupils: ['Ada'] };
  const made = await teacher.request<{ id: string; pupils: Card[] }>(
    'POST',
    '/api/classes',
    roster,
  );
  const card = { key: made.pupils[0]?.key };
  const { id, token } = await new Visitor(scene).request<Guest>('POST', '/api/pupils/claim', card);
  const pupil = new Visitor(scene, id, token);

  // Earlier lists' words return in later ones, and a long deck takes longer than a long list.
  for (const mode of ['tiles', 'spelling'] as const) {
    const task = { list: LISTS[mode], mode };
    const set = await teacher.request<{ id: string }>(
      'POST',
      `/api/classes/${made.id}/assignments`,
      task,
    );
    const path = `/api/assignments/${set.id}`;
    for (;;) {
      const next = await pupil.request<NextRound>('POST', `${path}/play`);
      if ('done' in next) break;
      await ('code' in next
        ? clearDeck(scene, pupil, next.code)
        : spell(scene, pupil, path, next.spelling));
    }
  }
}

async function clearDeck(scene: Scene, pupil: Visitor, code: string): Promise<void> {
  const player = pupil.enter(code);
  const { list = [] } = (await player.connection.until()).options as Partial<WordsOptions>;
  await player.follow(planWords(player.board.upcoming ?? '', list));
  player.connection.close();
  const known = [...new Set(player.board.made)].sort();
  scene.acknowledged.push({ topic: 'tiles', owner: pupil.id, content: [code, known] });
}

/** One answer in five is wrong. */
async function spell(
  scene: Scene,
  pupil: Visitor,
  path: string,
  round: SpellingRound,
): Promise<void> {
  let state: Parameters<typeof answerWord>[0] = {
    pending: round.words.map(({ word }) => word),
    marks: [],
  };
  let step = 0;
  for (; state.pending[0]; step++) {
    const spelling = state.pending[0] + (scene.random(5) === 0 ? 'E' : '');
    await pupil.request('POST', `${path}/answers`, { round: round.id, step, spelling });
    state = answerWord(state, spelling);
  }
  scene.acknowledged.push({
    topic: 'spelling',
    owner: pupil.id,
    content: [round.id, step, state.marks],
  });
}
