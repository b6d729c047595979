import { deepStrictEqual } from 'node:assert';
import type { Daily, DailyArchive, Group, GroupLink, StartedRoom } from '@tumbletile/daily/rules';
import type { Action } from '@tumbletile/words/rules';
import { Visitor, type Scene } from './visitor.ts';

export interface SolvedDaily {
  date: string;
  /** The moves that make the solution's first word. */
  opening: Action[];
}

/** Gives up today's daily to be shown its solution, so that others can score. */
export async function solveDaily(scene: Scene): Promise<SolvedDaily> {
  const visitor = await Visitor.arrive(scene);
  const { today: date } = await visitor.request<DailyArchive>('GET', '/api/dailies');
  await playDaily(scene, visitor, { date, opening: [] });
  const { solution } = await visitor.request<Daily>('GET', `/api/dailies/${date}`);
  const actions = solution?.actions ?? [];
  return { date, opening: actions.slice(0, actions.indexOf('score') + 1) };
}

/** One guest founds a group and two join it at once. All play the daily, and read the table. */
export async function playInGroup(scene: Scene, daily: SolvedDaily): Promise<void> {
  const founder = await Visitor.arrive(scene);
  const heading = { title: 'The Okafors', name: 'Ada' };
  const { id, invite } = await founder.request<GroupLink>('POST', '/api/groups', heading);
  const expected = await Promise.all(
    ['Ada', 'Ben', 'Cleo'].map(async (name, index) => {
      const member = index === 0 ? founder : await Visitor.arrive(scene);
      if (index > 0) await member.request('POST', `/api/groups/${id}/members`, { name, invite });
      scene.acknowledged.push({ topic: 'member', owner: id, content: [member.id, name] });
      return `${name} ${await playDaily(scene, member, daily)}`;
    }),
  );
  const { members } = await founder.request<Group>('GET', `/api/groups/${id}?date=${daily.date}`);
  deepStrictEqual(members.map(({ name, score }) => `${name} ${score}`).sort(), expected);
}

async function playDaily(
  scene: Scene,
  visitor: Visitor,
  { date, opening }: SolvedDaily,
): Promise<number> {
  const { code } = await visitor.request<StartedRoom>('POST', `/api/dailies/${date}/play`, {
    name: 'Player',
  });
  const player = visitor.enter(code);
  await player.follow(opening);
  player.connection.close();
  const { score } = player.board;
  scene.acknowledged.push({ topic: 'score', owner: visitor.id, content: [date, code, score] });
  return score;
}
