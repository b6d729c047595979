import { createApi } from '@tumbletile/client';
import { setPuzzle, spelling } from '@tumbletile/daily/server/testing/puzzles.ts';
import type { Device } from '../device.ts';
import { enter, playActions } from '../solitaire.ts';
import type { TestGuest } from '../test-clients.ts';
import type { TestServer } from '../test-server.ts';
import type { Caller } from './table.ts';

export const SECRETS = { passphrase: 'blue moon', adminToken: '9f2c41d7e0b35a68c1d4' };
export const TODAY = '2030-06-15';
export const DECK = 'CATDOGSUNS';

/** A private server on which the owner has made one of everything. */
export interface World {
  server: TestServer;
  owner: TestGuest;
  pupil: { token: string; key: string };
  /** A stranger is a new one each time, so that nothing it was let into counts later. */
  tokenOf(caller: Caller): Promise<string | undefined>;
  /** Opens one of the owner's rooms. */
  host(game: string, options?: object): Promise<Device>;
  /** Makes something as the owner. */
  make<Made = { id: string }>(path: string, body?: object): Promise<Made>;
  rooms: Record<'finished' | 'playing' | 'lesson', string>;
  ids: Record<'replay' | 'challenge' | 'list' | 'class' | 'tiles' | 'spelling', string>;
  group: { id: string; invite: string };
}

export async function buildWorld(server: TestServer): Promise<World> {
  const owner = await server.guest();
  const make: World['make'] = (path, body) => owner.api.request('POST', `/api/${path}`, body);
  const host: World['host'] = async (game, options) =>
    server.connect((await owner.api.createRoom(game, options)).code, owner.token);
  await make('me/passphrase', { passphrase: SECRETS.passphrase });

  async function solitaire(): Promise<Device> {
    const device = await host('words', { tiles: DECK.length });
    await device.must({ type: 'sit', name: 'Olga' });
    await device.must({ type: 'start' });
    return device;
  }
  const [finished, playing] = [await solitaire(), await solitaire()];
  await playActions(finished, [...spelling('CAT'), 'give-up']);
  const replay = String(finished.room.replay);
  await setPuzzle(server.services.store, TODAY, ['CAT', 'DOG']);
  await playActions(
    await enter(server, owner, `/api/dailies/${TODAY}/play`),
    spelling('CAT', 'DOG'),
  );

  const lesson = await host('words', { classroom: true, tiles: DECK.length });
  await (await server.connect(lesson.code)).must({ type: 'sit', name: 'Lee' });
  await lesson.must({ type: 'start' });
  await lesson.must({ type: 'stop' });

  const school = await make<{ id: string; pupils: [{ key: string }] }>('classes', {
    title: '3B',
    pupils: ['Pia'],
  });
  const { key } = school.pupils[0];
  const claim = createApi(server.url).request<{ token: string }>('POST', '/api/pupils/claim', {
    key,
  });
  const pupil = { key, token: (await claim).token };
  const list = ['cat', 'dog'];
  const tokens = {
    'no token': undefined,
    pupil: pupil.token,
    admin: SECRETS.adminToken,
    owner: owner.token,
  };

  return {
    ...{ server, owner, pupil, host, make },
    tokenOf: async (caller) =>
      caller === 'stranger' ? (await server.guest()).token : tokens[caller],
    rooms: { finished: finished.code, playing: playing.code, lesson: lesson.code },
    group: await make('groups', { title: 'Family', name: 'Olga' }),
    ids: {
      replay,
      challenge: (await make(`replays/${replay}/challenges`)).id,
      list: (await make('lists', { words: list })).id,
      class: school.id,
      tiles: (await make(`classes/${school.id}/assignments`, { list })).id,
      spelling: (await make(`classes/${school.id}/assignments`, { list, mode: 'spelling' })).id,
    },
  };
}
