import { hashOf } from '@tumbletile/server-kit';
import { filesHolding, scratchFolder } from '@tumbletile/store/testing';
import { expect, test } from 'vitest';
import { serverForTest } from './testing/server-for-test.ts';
import { allCaughtUp, enter, type TestGuest } from './testing/index.ts';

async function serverWithFiles() {
  const data = scratchFolder();
  const { server, clock } = await serverForTest({ data });
  const onDisk = (texts: string[]) => texts.filter((text) => filesHolding(data, text).length > 0);
  return { server, clock, onDisk };
}

function saveList({ api }: TestGuest, title: string, word: string): Promise<{ id: string }> {
  return api.request('POST', '/api/lists', { title, words: [word] });
}

test('deleting a class’s results takes every pupil’s name out of the files', async () => {
  const { server, onDisk } = await serverWithFiles();
  const { api, token } = await server.guest();
  const options = { classroom: true, list: ['WHALE', 'OTTER'], tiles: 10 };
  const { code } = await api.createRoom('words', options);
  const teacher = await server.connect(code, token);
  const names = Array.from({ length: 12 }, (_, seat) => `Wilhelmina ${seat + 10}`);
  const pupils = await Promise.all(names.map(() => server.connect(code)));
  for (const [seat, pupil] of pupils.entries())
    await pupil.must({ type: 'sit', name: names[seat]! });
  await server.match('snakes', ['Bartholomew', 'Bo']);
  for (const type of ['start', 'stop', 'start', 'stop'] as const) await teacher.must({ type });
  await teacher.must({ type: 'rename', player: 0, name: 'Persephone' });
  await allCaughtUp([teacher, ...pupils]);
  await api.request('GET', `/api/rooms/${code}/results`);

  const texts = ['Wilhelmina', 'Persephone', 'Bartholomew'];
  expect(onDisk(texts)).toEqual(texts);
  await api.request('DELETE', `/api/rooms/${code}/results`);
  expect(onDisk(texts)).toEqual(['Bartholomew']);
});

test('deleting a list takes it out of the files, with its earlier versions', async () => {
  const { server, onDisk } = await serverWithFiles();
  const guest = await server.guest();
  const { id } = await saveList(guest, 'First title', 'ZORBLEFIRST');
  await saveList(guest, 'Another list', 'ZORBLEOTHER');
  await guest.api.request('PUT', `/api/lists/${id}`, {
    title: 'Last title',
    words: ['ZORBLELAST'],
  });

  const texts = ['First title', 'ZORBLEFIRST', 'Last title', 'ZORBLELAST', 'ZORBLEOTHER'];
  expect(onDisk(texts)).toEqual(texts);
  await guest.api.request('DELETE', `/api/lists/${id}`);
  expect(onDisk(texts)).toEqual(['ZORBLEOTHER']);
});

test('deleting a guest takes its id, tokens, transfers and lists out of the files', async () => {
  const { server, onDisk } = await serverWithFiles();
  const guest = await server.guest();
  await saveList(guest, 'My own list', 'ZORBLEMINE');
  const { key } = await guest.api.request<{ key: string }>('POST', '/api/me/transfers');

  const texts = [guest.id, hashOf(guest.token), hashOf(key), 'My own list', 'ZORBLEMINE'];
  expect(onDisk(texts)).toEqual(texts);
  await guest.api.request('DELETE', '/api/me');
  expect(onDisk(texts)).toEqual([]);
});

test('deleting a guest takes its daily results out of the files', async () => {
  const { server, onDisk } = await serverWithFiles();
  const guest = await server.guest();
  const device = await enter(server, guest, '/api/dailies/2030-06-15/play', 'Ottoline');
  await device.must(device.moveCommand({ type: 'give-up' }));

  // The name also stays in the room and its replay. This is how a result's columns lie side by side.
  const result = [`${guest.id}${device.code}Ottoline`, `${guest.id}en2030-06-15`];
  expect(onDisk(result)).toEqual(result);
  await guest.api.request('DELETE', '/api/me');
  expect(onDisk(result)).toEqual([]);
});
