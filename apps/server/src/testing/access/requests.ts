import { createApi } from '@tumbletile/client';
import { SECRETS, TODAY, type World } from './world.ts';

export interface Sample {
  /** For the parts of the path that vary, in order. */
  parts?: string[];
  query?: string;
  body?: object;
}

type Samples = Record<string, () => Sample | Promise<Sample>>;

/** What the first varying part of a path names, unless a sample says otherwise. */
export function usualPart({ rooms, ids, group }: World, path: string): string {
  const [, , subject = ''] = path.split('/');
  const parts: Record<string, string> = {
    words: 'whale',
    rooms: path.includes('results') ? rooms.lesson : rooms.finished,
    pupil: rooms.lesson,
    replays: ids.replay,
    dailies: TODAY,
    challenges: ids.challenge,
    groups: group.id,
    lists: ids.list,
    classes: ids.class,
    assignments: ids.tiles,
    me: 'current',
  };
  return parts[subject] ?? '';
}

/** A request that succeeds for whoever may make it. It is made afresh for each caller. */
export function samplesIn(world: World, subscription: object): Samples {
  const { server, make, ids, group, pupil } = world;
  const words = ['whale', 'otter'];
  const always = (body: object) => (): Sample => ({ body });
  const withKey = (path: string) => async (): Promise<Sample> => ({
    body: { key: (await make<{ key: string }>(path)).key },
  });
  const newClass = (): Promise<{ id: string; pupils: { id: string }[] }> =>
    make('classes', { pupils: ['Max'] });
  async function classAndPupil(): Promise<Sample> {
    const { id, pupils } = await newClass();
    return { parts: [id, ...pupils.map((one) => one.id)] };
  }

  return {
    'POST /api/me/passphrase': always({ passphrase: SECRETS.passphrase }),
    'POST /api/transfers/claim': withKey('me/transfers'),
    'POST /api/recoveries/owner': withKey('me/recovery-key'),
    'POST /api/recoveries': withKey('me/recovery-key'),
    'POST /api/me/push': always(subscription),
    'POST /api/rooms': always({ game: 'snakes' }),
    'POST /api/quick-match': always({ game: 'snakes', name: 'Quinn' }),
    'POST /api/rooms/:code/hint': () => ({ parts: [world.rooms.playing] }),
    'GET /api/replays/:id/review': () => ({ query: 'seat=0' }),
    'GET /api/replays/:id/verdict': () => ({ query: 'word=CAT' }),

    'POST /api/dailies/:date/play': always({ name: 'Dee' }),
    'POST /api/challenges/:id': always({ name: 'Cy' }),
    'POST /api/groups': always({ title: 'Office', name: 'Gil' }),
    'POST /api/groups/:id/invitation': always({ invite: group.invite }),
    'POST /api/groups/:id/members': always({ name: 'Mo', invite: group.invite }),
    'DELETE /api/groups/:id/members/:member': () => ({ parts: [group.id, 'me'] }),

    'POST /api/lists': always({ words }),
    'PUT /api/lists/:id': always({ words }),
    'POST /api/pupils/claim': always({ key: pupil.key }),
    async 'POST /api/assignments/:id/answers'() {
      const { spelling } = await createApi(server.url, pupil.token).request<{
        spelling: { id: string; step: number };
      }>('POST', `/api/assignments/${ids.spelling}/play`);
      const body = { round: spelling.id, step: spelling.step, spelling: 'TAC' };
      return { parts: [ids.spelling], body };
    },
    'POST /api/classes': always({ title: '4A', pupils: ['Kim'] }),
    'PATCH /api/classes/:id': always({ title: '3C' }),
    'DELETE /api/classes/:id': async () => ({ parts: [(await newClass()).id] }),
    'POST /api/classes/:id/pupils': always({ pupils: ['Noor'] }),
    'PATCH /api/classes/:id/pupils/:pupil': async () => ({
      ...(await classAndPupil()),
      body: { name: 'Maxi' },
    }),
    'POST /api/classes/:id/pupils/:pupil/card': classAndPupil,
    'DELETE /api/classes/:id/pupils/:pupil': classAndPupil,
    'POST /api/classes/:id/colleagues': async () => ({
      body: await make(`classes/${ids.class}/invite`),
    }),
    'POST /api/classes/:id/assignments': always({ list: words }),
    'PATCH /api/classes/:id/assignments/:assignment': () => ({
      parts: [ids.class, ids.tiles],
      body: { until: null },
    }),
    'DELETE /api/classes/:id/assignments/:assignment': () => ({ parts: [ids.class, ids.tiles] }),

    'DELETE /api/admin/rooms/:code': () => ({ parts: [world.rooms.playing] }),
    'PUT /api/admin/notice': always({ text: 'Back at six' }),
    'GET /api/admin/items/:kind': () => ({ parts: ['lists'] }),
    'DELETE /api/admin/items/:kind/:id': async () => ({
      parts: ['lists', (await make('lists', { words })).id],
    }),
    'DELETE /api/admin/guests/:id': async () => ({ parts: [(await server.guest()).id] }),
  };
}
