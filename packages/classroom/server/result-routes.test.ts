import { spellWords, startTestServer } from '@tumbletile/server/testing';
import { coreQueries } from '@tumbletile/store/testing';
import { moveOf, type WordsView } from '@tumbletile/words/rules';
import { afterAll, expect, test } from 'vitest';
import { openClass } from './testing/open-class.ts';

const server = await startTestServer();
afterAll(() => server.close());

const classOf = (names: string[], options = {}) => openClass(server, names, options);

test('a bot that plays along is no pupil in the results', async () => {
  const { teacher, tell, results } = await classOf(['Ana']);
  await teacher.must({ type: 'add-bot' });
  await tell('start');
  await tell('stop');
  expect(await results()).toMatchObject({
    pupils: [{ name: 'Ana' }],
    rounds: [{ pupils: [{ player: 0 }] }],
  });
});

test('results follow each pupil through a change of seat and of name', async () => {
  const { teacher, pupils, tell, results } = await classOf(['Ana', 'Ben', 'Cy']);
  await tell('start');
  await spellWords(pupils[1]!, ['WHALE', 'ZORBLE']);
  await tell('stop');
  await teacher.must({ type: 'remove', player: 0 });
  await tell('start');
  await spellWords(pupils[2]!, ['OTTER', 'QUIXY']);
  await tell('stop');
  await teacher.must({ type: 'rename', player: 1, name: 'Zed' });

  const nothing = { score: 0, made: [], others: [] };
  expect(await results()).toMatchObject({
    pupils: [
      { player: 0, name: 'Ana' },
      { player: 2, name: 'Cy' },
      { player: 1, name: 'Zed' },
    ],
    rounds: [
      {
        match: 1,
        words: ['WHALE', 'ZORBLE'],
        total: 28,
        pupils: [
          { player: 0, ...nothing, missed: ['WHALE', 'ZORBLE'] },
          { player: 1, score: 28, made: expect.arrayContaining(['WHALE', 'ZORBLE']), missed: [] },
          { player: 2, ...nothing },
        ],
      },
      {
        match: 2,
        words: ['OTTER', 'QUIXY'],
        pupils: [
          { player: 1, ...nothing },
          { player: 2, score: 29, missed: [] },
        ],
      },
    ],
  });
});

test('the CSV keeps accents, and keeps every name as text', async () => {
  const { teacher, tell, fetchAs } = await classOf(['=1+1', '007', 'Zoë "Z", Jr']);
  await tell('start');
  await tell('stop');
  const response = await fetchAs(teacher.token, '.csv');
  expect(response.headers.get('content-type')).toBe('text/csv; charset=utf-8');
  expect(
    Buffer.from(await response.arrayBuffer())
      .toString()
      .split('\r\n'),
  ).toEqual([
    '\ufeff"Pupil","Round","Score","Out of","List words made","List words missed","Other words"',
    `"'=1+1",1,0,28,"","WHALE ZORBLE",""`,
    `"'007",1,0,28,"","WHALE ZORBLE",""`,
    '"Zoë ""Z"", Jr",1,0,28,"","WHALE ZORBLE",""',
    '',
  ]);
});

test('the CSV comes with semicolons for an Excel that expects them', async () => {
  const { teacher, tell, fetchAs } = await classOf(['Zoë; "Z"', '-5']);
  await tell('start');
  await tell('stop');
  const response = await fetchAs(teacher.token, '.csv?separator=semicolon');
  expect(
    Buffer.from(await response.arrayBuffer())
      .toString()
      .split('\r\n'),
  ).toEqual([
    '\ufeff"Pupil";"Round";"Score";"Out of";"List words made";"List words missed";"Other words"',
    `"'-5";1;0;28;"";"WHALE ZORBLE";""`,
    '"Zoë; ""Z""";1;0;28;"";"WHALE ZORBLE";""',
    '',
  ]);
  expect(await (await fetchAs(teacher.token, '.csv?separator=tab')).json()).toMatchObject({
    code: 'bad-request',
    message: 'The separator can be comma or semicolon.',
  });
});

test('results are read from each round’s summary, and a burst of requests all get them', async () => {
  const { teacher, tell, results } = await classOf(['Ana']);
  for (let round = 0; round < 20; round++) {
    await tell('start');
    await tell('stop');
  }
  const replays = coreQueries(server.services.store).updateTable('replays');
  await replays.set({ replay: 'unreadable' }).where('room', '=', teacher.code).execute();
  for (const { rounds } of await Promise.all([results(), results(), results()]))
    expect(rounds.map(({ match }) => match)).toEqual(Array.from({ length: 20 }, (_, at) => at + 1));
});

test('a pupil can neither read nor delete the results', async () => {
  const { pupils, tell, fetchAs, results } = await classOf(['Ana']);
  await tell('start');
  await tell('stop');
  const { token } = pupils[0]!;
  const answers = await Promise.all([
    fetchAs(token),
    fetchAs(token, '.csv'),
    fetchAs(token, '', 'DELETE'),
    fetchAs(''),
  ]);
  expect(answers.map(({ status }) => status)).toEqual([403, 403, 403, 401]);
  expect((await results()).rounds).toHaveLength(1);
});

test('deleting the results leaves no name in the store, and the class can go on', async () => {
  const { teacher, pupils, tell, fetchAs, results } = await classOf(['Anastasia']);
  await tell('start');
  await tell('stop');
  const { rooms, replays } = server.services.store;
  expect((await fetchAs(teacher.token, '', 'DELETE')).status).toBe(204);
  expect(await results()).toEqual({ pupils: [], rounds: [] });
  expect(
    JSON.stringify([await rooms.read(teacher.code, 0), await replays.ids(teacher.code)]),
  ).not.toContain('Anastasia');

  await pupils[0]!.must({ type: 'sit', name: 'Ana' });
  await tell('start');
  await tell('stop');
  expect((await results()).pupils).toMatchObject([{ name: 'Ana' }]);
});

test('a pupil is never sent another’s letters, nor a hidden word until its round is over', async () => {
  const { pupils, tell } = await classOf(['Ana', 'Ben'], { showList: false });
  await tell('start');
  await spellWords(pupils[0]!, ['WHALE', 'ZORBLE']);
  await tell('stop');
  const [ana, ben] = pupils.map(({ updates }) => JSON.stringify(updates));
  expect(ana).toContain('ZORBLE');
  expect(pupils[1]!.updates.at(-1)).toMatchObject({
    phase: 'finished',
    view: { listWords: ['WHALE', 'ZORBLE'] },
  });
  expect(ben!.replace('"listWords":["WHALE","ZORBLE"]', '')).not.toMatch(
    /"(hand|word|tile)":"[A-Z]|WHALE|ZORBLE|OTTER/,
  );
});

test('one room’s list touches no other room', async () => {
  await classOf(['Ana']);
  server.fixOutcomes({ deck: 'ZORBLE' });
  const [player] = await server.match<WordsView>('words', ['Sam']);
  server.fixOutcomes({});
  for (let tile = 0; tile < 6; tile++)
    for (const action of ['draw', 'end'] as const) await player!.move(moveOf(action));
  expect(player!.room.view?.boards[0]).toMatchObject({ word: 'ZORBLE', verdict: 'discards' });
});
