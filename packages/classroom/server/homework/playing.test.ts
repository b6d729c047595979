import { faceUp, ManualClock, playActions, spellWords } from '@tumbletile/server/testing';
import { DAY } from '@tumbletile/store';
import { expect, test } from 'vitest';
import type { NextRound, PupilHome, SpellingRound } from '../../rules/homework/index.ts';
import { clearDeck, listIn, openSchool } from '../testing/school.ts';
import { refused, serve } from '../testing/serve.ts';

const SEA = ['WHALE', 'OTTER', 'ISLAND', 'RHYTHM', 'HARBOUR', 'ANCHOR', 'SQUID'];
const KNOWN = { state: 'known', attempts: [] };
const UNSEEN = { state: 'unseen', attempts: [] };
const SPELLING = { mode: 'spelling' };

test('with only a list, a pupil clears it face up in short rounds, and is then done', async () => {
  const { pupils, set } = await openSchool(await serve(), ['Amira', 'Ben']);
  const [amira, ben] = pupils;
  const id = await set(SEA.map((word) => word.toLowerCase()));
  const dealt = [];
  while ('code' in (await amira!.play(id))) {
    const device = await amira!.enter(id);
    expect(device.room).toMatchObject({ phase: 'playing', seats: [{ name: 'Amira' }] });
    expect([...faceUp(device)].sort()).toEqual([...listIn(device).join('')].sort());
    dealt.push(listIn(device));
    await clearDeck(device);
  }
  expect(dealt).toEqual([SEA.slice(0, 5), SEA.slice(5)]);
  expect(await amira!.play(id)).toEqual({ done: true });
  expect(await amira!.words()).toEqual(Object.fromEntries(SEA.map((word) => [word, KNOWN])));
  expect(await ben!.words()).toEqual(Object.fromEntries(SEA.map((word) => [word, UNSEEN])));
});

test('a misspelling is kept and comes round again, and words never reached stay unseen', async () => {
  const { pupils, set } = await openSchool(await serve(), ['Amira']);
  const amira = pupils[0]!;
  const id = await set(['WHALE', 'MOUSY', 'TRICK']);
  const first = await amira.enter(id);
  const tiles = [...faceUp(first).slice(0, 5)];
  const word = listIn(first).find((one) => tiles.every((tile) => one.includes(tile)))!;
  const at = tiles.join('') === word ? 'start' : 'end';
  const spelling = (at === 'end' ? tiles : tiles.toReversed()).join('');
  await playActions(first, [...tiles.flatMap(() => ['draw', at] as const), 'discard', 'give-up']);

  const words = await amira.words();
  expect(words[word]).toEqual({ state: 'missed', attempts: [spelling] });
  expect(Object.values(words).filter(({ state }) => state === 'unseen')).toHaveLength(2);

  await first.must({ type: 'rematch' });
  await clearDeck(first);
  expect(await amira.words(), 'after playing the old deck again').toEqual(words);

  const second = await amira.enter(id);
  expect(listIn(second)[0]).toBe(word);
  await clearDeck(second);
  expect((await amira.words())[word]).toEqual({ state: 'known', attempts: [spelling] });
});

test('taps at once, on two nodes, give one round and leave one room', async () => {
  const one = await serve();
  const other = await serve({ store: one.services.store });
  const { pupils, set } = await openSchool(one, ['Amira']);
  const { token, api } = pupils[0]!;
  const id = await set(SEA);
  const headers = { authorization: `Bearer ${token}` };
  const rounds = await Promise.all(
    [one, other, one, other].map(async ({ url }) =>
      (await fetch(`${url}/api/assignments/${id}/play`, { method: 'POST', headers })).json(),
    ),
  );
  expect(rounds).toEqual(Array(4).fill(rounds[0]));
  expect(await api.request('GET', '/api/me')).toMatchObject({ rooms: [rounds[0]] });
});

test('a round whose room has expired is dealt anew', async () => {
  const clock = new ManualClock();
  const server = await serve({ clock });
  const { pupils, set } = await openSchool(server, ['Amira']);
  const id = await set(SEA);
  const before = await pupils[0]!.play(id);
  clock.advance(31 * DAY);
  await server.services.store.sweep(clock.now());
  const device = await pupils[0]!.enter(id);
  expect({ code: device.code }).not.toEqual(before);
  expect(listIn(device)).toEqual(SEA.slice(0, 5));
});

test('in spelling, a word is known only at the first try, and three words of past weeks return', async () => {
  const { pupils, set } = await openSchool(await serve(), ['Amira']);
  const amira = pupils[0]!;
  const first = await set(['because', 'said', 'friend', 'people'], SPELLING);
  await amira.spell(first, { FRIEND: ['frend'], SAID: ['SED', 'SAD', 'SED'] });
  expect(await amira.spell(first, { SAID: ['SIAD'] })).toEqual(['SAID', 'FRIEND']);
  expect(await amira.words()).toEqual({
    BECAUSE: KNOWN,
    PEOPLE: KNOWN,
    FRIEND: { state: 'known', attempts: ['FREND'] },
    SAID: { state: 'missed', attempts: ['SED', 'SAD', 'SIAD'] },
  });

  const second = await set(SEA, SPELLING);
  const dealt = [await amira.spell(second), await amira.spell(second), await amira.spell(second)];
  expect(dealt).toEqual([
    ['WHALE', 'SAID', 'BECAUSE', 'OTTER', 'ISLAND'],
    ['RHYTHM', 'PEOPLE', 'HARBOUR', 'ANCHOR', 'SQUID'],
    [],
  ]);
  expect((await amira.words()).SAID?.state).toBe('known');
});

test('an answer sent twice counts once, and another device finds the round where it stands', async () => {
  const { pupils, set } = await openSchool(await serve(), ['Amira']);
  const amira = pupils[0]!;
  const sentences = { there: 'It is over there.' };
  const id = await set(['their', 'there'], { ...SPELLING, sentences });
  const round = async (): Promise<SpellingRound> =>
    ((await amira.play(id)) as Extract<NextRound, { spelling: unknown }>).spelling;
  const answer = { round: (await round()).id, step: 0 };
  const send = (spelling = 'their') =>
    amira.api.request('POST', `/api/assignments/${id}/answers`, { ...answer, spelling });
  await refused(send('their,there'), 'bad-request');
  await send();
  await refused(send(), 'stale');
  expect(await round()).toMatchObject({
    words: [{ word: 'THERE', sentence: 'It is over there.' }],
    marks: [{ word: 'THEIR', known: true }],
  });
});

test('a French list keeps its accents, and so does a word of it that returns in a plain week', async () => {
  const { pupils, set } = await openSchool(await serve(), ['Amira']);
  const amira = pupils[0]!;
  await amira.spell(await set(['élève'], { ...SPELLING, language: 'fr' }), { ÉLÈVE: ['eleve'] });
  expect(await amira.words()).toEqual({ ÉLÈVE: { state: 'missed', attempts: ['ELEVE'] } });

  const english = await amira.enter(await set(['whale']));
  expect(listIn(english)).toEqual(['WHALE']);
  const french = await amira.enter(await set(['chat'], { language: 'fr', difficulty: 'hard' }));
  expect(listIn(french)).toEqual(['CHAT', 'ÉLÈVE']);
  await clearDeck(french);
  expect((await amira.words()).ÉLÈVE?.state).toBe('known');
});

test('homework is for its group, until the end of its date, which can be moved', async () => {
  const clock = new ManualClock(Date.UTC(2030, 2, 4, 9));
  const { pupils, set, call } = await openSchool(await serve({ clock }), ['Amira', 'Ben']);
  const [amira, ben] = pupils;
  const id = await set(SEA, { ...SPELLING, pupils: [amira!.id], until: '2030-03-08' });
  const open = async (pupil = amira!) =>
    (await pupil.api.request<PupilHome>('GET', '/api/pupil')).assignments;
  await refused(ben!.play(id), 'not-found');
  expect([await open(ben), await ben!.words()]).toEqual([[], {}]);

  clock.advance(5 * DAY);
  await amira!.spell(id);
  expect(await open()).toMatchObject([{ id, known: 5, total: 7, done: false }]);
  clock.advance(DAY);
  await refused(amira!.play(id), 'forbidden');
  expect(await open()).toEqual([]);
  await call('PATCH', `/assignments/${id}`, { until: null });
  await amira!.spell(id);
  expect(await open()).toMatchObject([{ known: 7, done: true }]);
});

test.each([
  [{ list: [] }, /at least one word/],
  [{ list: ['r2d2'] }, /r2d2/],
  [{ list: 'whale' }, /array/],
  [{ list: ['whale'], pupils: ['someone'] }, /no such pupil/],
  [{ list: ['whale'], until: 'Friday' }, /"until" must be a date/],
  [{ list: ['whale'], language: 'French!' }, /"language"/],
  [{ list: ['whale'], sentences: { whale: 'a'.repeat(201) } }, /200 characters/],
])('the homework %j is refused with its cause', async (body, cause) => {
  const { call } = await openSchool(await serve(), []);
  await expect(call('POST', '/assignments', body)).rejects.toThrow(cause);
});

test('a live lesson counts for the pupils of its host, and for no one else', async () => {
  const server = await serve();
  const [own, other] = [await openSchool(server, ['Amira']), await openSchool(server, ['Ben'])];
  const list = ['WHALE', 'MOUSY'];
  const { code } = await own.teacher.api.createRoom('words', { classroom: true, list });
  const desk = await server.connect(code, own.teacher.token);
  const [amira, ben] = [own.pupils[0]!, other.pupils[0]!];
  const devices = [];
  for (const token of [amira.token, ben.token, undefined]) {
    devices.push(await server.connect<never>(code, token));
    await devices.at(-1)!.must({ type: 'sit', name: 'Someone' });
  }
  await desk.must({ type: 'start' });
  for (const device of devices) {
    await device.until(({ room }) => room.phase === 'playing');
    await spellWords(device, list, 1);
  }
  await desk.must({ type: 'stop' });

  expect(Object.values(await amira.words())).toEqual([KNOWN]);
  expect(await ben.words()).toEqual({});
  const asked = [amira, ben].map(({ api }) => api.request('GET', `/api/pupil/rooms/${code}`));
  expect(await Promise.all(asked)).toMatchObject([{ yours: true }, { yours: false }]);

  await own.teacher.api.request('DELETE', `/api/rooms/${code}/results`);
  expect(await amira.words()).toEqual({});
});
