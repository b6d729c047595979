import { createApi, type Api } from '@tumbletile/client';
import type { Device, TestClients, TestGuest } from '@tumbletile/server/testing';
import { spellWords } from '@tumbletile/server/testing';
import type { WordsOptions, WordsView } from '@tumbletile/words/rules';
import type * as Homework from '../../rules/homework/index.ts';

export type PupilDevice = Device<WordsView>;

export interface TestPupil extends Homework.Card {
  token: string;
  api: Api;
  play(assignment: string): Promise<Homework.NextRound>;
  /** Connects to her present round of the tile game. */
  enter(assignment: string): Promise<PupilDevice>;
  /** Plays a round of spelling, with `wrong`'s spellings first. Gives its words. */
  spell(assignment: string, wrong?: Record<string, string[]>): Promise<string[]>;
  words(): Promise<Homework.PupilProgress['words']>;
}

export interface School {
  id: string;
  teacher: TestGuest;
  pupils: TestPupil[];
  /** Calls a route under the class's own, as its teacher. */
  call<Answer>(method: string, path: string, body?: unknown): Promise<Answer>;
  set(list: string[], more?: object): Promise<string>;
}

export const claim = (server: TestClients, key: string): Promise<{ token: string }> =>
  createApi(server.url).request('POST', '/api/pupils/claim', { key });

export const listIn = ({ room }: PupilDevice): string[] =>
  (room.options as Partial<WordsOptions>).list ?? [];

export const clearDeck = (device: PupilDevice): Promise<void> => spellWords(device, listIn(device));

async function signIn(
  server: TestClients,
  card: Homework.Card,
  call: School['call'],
): Promise<TestPupil> {
  const { token } = await claim(server, card.key);
  const api = createApi(server.url, token);
  const play: TestPupil['play'] = (id) => api.request('POST', `/api/assignments/${id}/play`);
  return {
    ...{ ...card, token, api, play },
    enter: async (id) => server.connect(((await play(id)) as { code: string }).code, token),

    async spell(id, wrong = {}) {
      const next = await play(id);
      if (!('spelling' in next)) return [];
      let round = next.spelling;
      const left = structuredClone(wrong);
      while (round.words[0]) {
        const { word } = round.words[0];
        const answer = { round: round.id, step: round.step, spelling: left[word]?.shift() ?? word };
        round = await api.request('POST', `/api/assignments/${id}/answers`, answer);
      }
      return round.marks.map(({ word }) => word);
    },

    async words() {
      const { pupils } = await call<Homework.Progress>('GET', '/progress');
      return pupils.find(({ id }) => id === card.id)?.words ?? {};
    },
  };
}

/** A class whose pupils have each signed in with their card. */
export async function openSchool(
  server: TestClients,
  names: string[],
  title = 'Owls',
): Promise<School> {
  const teacher = await server.guest();
  const { id, pupils } = await teacher.api.request<{ id: string; pupils: Homework.Card[] }>(
    'POST',
    '/api/classes',
    { title, pupils: names },
  );
  const call: School['call'] = (method, path, body) =>
    teacher.api.request(method, `/api/classes/${id}${path}`, body);
  return {
    ...{ id, teacher, call },
    pupils: await Promise.all(pupils.map((card) => signIn(server, card, call))),
    set: async (list, more) =>
      (await call<{ id: string }>('POST', '/assignments', { list, ...more })).id,
  };
}
