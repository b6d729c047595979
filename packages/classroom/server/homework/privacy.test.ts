import { createApi } from '@tumbletile/client';
import { ManualClock } from '@tumbletile/server/testing';
import { DAY } from '@tumbletile/store';
import { filesHolding, scratchFolder } from '@tumbletile/store/testing';
import { expect, test } from 'vitest';
import { ANASTASIA, BARTHOLOMEW, busyClass, TITLE } from '../testing/busy-class.ts';
import { claim, clearDeck, openSchool } from '../testing/school.ts';
import { refused, serve } from '../testing/serve.ts';

test('her rooms and replays are for her and her teachers alone, for good', async () => {
  const clock = new ManualClock();
  const server = await serve({ clock });
  const { teacher, pupils, set } = await openSchool(server, ['Amira', 'Ben']);
  const [amira, ben] = pupils;
  const device = await amira!.enter(await set(['whale']));
  await clearDeck(device);
  clock.advance(20 * DAY);
  const paths = [`rooms/${device.code}`, `replays/${device.room.replay}`];
  const stranger = (await openSchool(server, [])).teacher;

  for (const { api } of [amira!, teacher])
    for (const path of paths) expect(await api.request('GET', `/api/${path}`)).toBeDefined();
  for (const api of [ben!.api, stranger.api, createApi(server.url)]) {
    await refused(api.request('GET', `/api/${paths[0]}`), 'room-not-found');
    await refused(api.request('GET', `/api/${paths[1]}`), 'forbidden');
    await refused(api.request('GET', `/api/${paths[1]}/review?seat=0`), 'forbidden');
  }
  await expect(server.connect(device.code, ben!.token)).rejects.toThrow('no room with that code');
});

test('a pupil cannot read her class, start things, or move or delete herself', async () => {
  const server = await serve();
  const { id, pupils, teacher, set } = await openSchool(server, ['Amira']);
  for (const [method, path] of [
    ['GET', `classes/${id}`],
    ['GET', `classes/${id}/progress`],
    ['GET', `classes/${id}/term`],
    ['POST', 'classes'],
    ['POST', 'me/transfers'],
    ['POST', 'me/recovery-key'],
    ['DELETE', 'me'],
  ] as const)
    await refused(pupils[0]!.api.request(method, `/api/${path}`), 'forbidden');

  const homework = await set(['whale']);
  const other = await openSchool(server, ['Ben']);
  await refused(other.pupils[0]!.play(homework), 'not-found');
  await refused(teacher.api.request('POST', `/api/assignments/${homework}/play`), 'forbidden');
  await refused(other.teacher.api.request('GET', `/api/classes/${id}/progress`), 'not-found');
  await refused(other.call('POST', `/pupils/${pupils[0]!.id}/card`), 'not-found');
  await refused(other.call('DELETE', `/assignments/${homework}`), 'not-found');
});

test('a card does not open a stranger’s game', async () => {
  const server = await serve();
  const { pupils } = await openSchool(server, ['Amira']);
  const { code } = await (await server.guest()).api.createRoom('snakes');
  await expect(server.connect(code, pupils[0]!.token)).rejects.toThrow('signed in with a card');
});

test('a pupil keeps her seat when a lesson turns into another game, and still cannot chat', async () => {
  const server = await serve();
  const { pupils } = await openSchool(server, ['Amira']);
  const stranger = await server.guest();
  const { code } = await stranger.api.createRoom('words', { classroom: true });
  const host = await server.connect(code, stranger.token);
  await (await server.connect(code, pupils[0]!.token)).must({ type: 'sit', name: 'Amira' });
  await host.must({ type: 'configure', game: 'snakes' });

  const pupil = await server.connect(code, pupils[0]!.token);
  expect(pupil.room.you.seats).toEqual([0]);
  await host.must({ type: 'chat', text: 'Hello' });
  expect(await pupil.send({ type: 'chat', text: 'Hello' })).toMatchObject({ code: 'chat-off' });
});

test('an invitation lets in one colleague within a week, until her access is ended', async () => {
  const clock = new ManualClock();
  const server = await serve({ clock });
  const { id, call, pupils, set } = await openSchool(server, ['Amira']);
  const [colleague, latecomer] = [await server.guest(), await server.guest()];
  const path = `/api/classes/${id}`;
  const { code } = await pupils[0]!.enter(await set(['whale']));

  const stale = await call('POST', '/invite');
  clock.advance(8 * DAY);
  await refused(colleague.api.request('POST', `${path}/colleagues`, stale), 'not-found');
  const invite = await call('POST', '/invite');
  await call('POST', '/colleagues', invite);
  await colleague.api.request('POST', `${path}/colleagues`, invite);
  await refused(latecomer.api.request('POST', `${path}/colleagues`, invite), 'not-found');

  expect(await colleague.api.request('GET', path)).toMatchObject({ owner: false, colleagues: 1 });
  expect(await colleague.api.request('GET', `/api/rooms/${code}`)).toMatchObject({ code });
  await refused(colleague.api.request('DELETE', path), 'forbidden');
  await call('DELETE', '/colleagues');
  await refused(colleague.api.request('GET', `${path}/progress`), 'not-found');
  await refused(colleague.api.request('GET', `/api/rooms/${code}`), 'room-not-found');
});

test('deleting a pupil, and then the class, leaves nothing of them in the files', async () => {
  const data = scratchFolder();
  const server = await serve({ data });
  const { call, pupils } = await busyClass(server);
  const [gone, staying] = pupils;
  const onDisk = (...texts: string[]) => texts.filter((text) => filesHolding(data, text).length);
  const traces = (name: string): string[] => [name, `SED${name.toUpperCase()}`];
  const record = await staying!.words();
  expect(record.MOUSY?.state).toBe('known');
  expect(onDisk(...traces(ANASTASIA))).toHaveLength(2);

  await call('DELETE', `/pupils/${gone!.id}`);
  expect(onDisk(...traces(ANASTASIA), gone!.id)).toEqual([]);
  await refused(claim(server, gone!.key), 'not-found');
  await refused(gone!.api.request('GET', '/api/me'), 'unauthorized');
  expect(await staying!.words()).toEqual(record);

  await call('DELETE', '');
  expect(onDisk(...traces(BARTHOLOMEW), TITLE)).toEqual([]);
});

test('a pupil whom the admin deletes takes her rooms with her too', async () => {
  const [data, adminToken] = [scratchFolder(), 'an-admin-token-of-some-length'];
  const server = await serve({ data, adminToken });
  const { pupils } = await busyClass(server);
  await createApi(server.url, adminToken).request('DELETE', `/api/admin/guests/${pupils[0]!.id}`);
  expect(filesHolding(data, ANASTASIA)).toEqual([]);
  expect(filesHolding(data, BARTHOLOMEW)).not.toEqual([]);
});
