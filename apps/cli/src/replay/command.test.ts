import { createApi } from '@tumbletile/client';
import { commitmentTo, type Replay } from '@tumbletile/engine';
import { loadDictionaryFile } from '@tumbletile/lexicon';
import { startTestServer, throwDice, type TestServer } from '@tumbletile/server/testing';
import { beforeAll, describe, expect, test } from 'vitest';
import { start, startBuilt, type Ended } from '../testing/run-command.ts';
import { scratchFile } from '../testing/scratch-file.ts';
import { serverForTest } from '../testing/server.ts';

type Recorded = Replay<Record<string, unknown>, { type: string } & Record<string, unknown>>;
type Move = Extract<Recorded['steps'][number], { type: 'move' }>;

const OTHER_SECRET = 'ab'.repeat(32);

async function replayOf(server: TestServer, code: string): Promise<Recorded> {
  return (await fetch(`${server.url}/api/rooms/${code}/replay`)).json() as Promise<Recorded>;
}

/** Lays three tiles of whatever was dealt, and gives up. */
async function playWords(server: TestServer): Promise<Recorded> {
  const [ada] = await server.match('words', ['Ada']);
  const lay = [{ type: 'draw' }, { type: 'place', at: 'end' }];
  for (const move of [...lay, ...lay, ...lay, { type: 'give-up' }])
    await ada!.must(ada!.moveCommand(move));
  return replayOf(server, ada!.code);
}

function verify(replay: unknown, ...flags: string[]): Promise<Ended> {
  return start(['verify', scratchFile(JSON.stringify(replay)), ...flags]).ended;
}

function withOtherVerdict(replay: Recorded): Recorded {
  const changed = structuredClone(replay);
  const placed = changed.steps[6]!.events[0]!;
  placed.verdict = placed.verdict === 'stays' ? 'discards' : 'stays';
  return changed;
}

const genuine = {} as Record<'snakes' | 'words', Recorded>;

beforeAll(async () => {
  const server = await startTestServer();
  const devices = await server.match('snakes', ['Ada', 'Ben'], { sixRollsAgain: true });
  await throwDice(devices);
  genuine.snakes = await replayOf(server, devices[0]!.code);
  genuine.words = await playWords(server);
  await server.close();
});

test.each(['snakes', 'words'] as const)("a server's replay of %s is genuine", async (game) => {
  const { status, stdout } = await startBuilt([
    'verify',
    scratchFile(JSON.stringify(genuine[game])),
  ]).ended;
  expect(status).toBe(0);
  expect(stdout).toContain('is genuine');
  expect(stdout).toContain(genuine[game].commitment);
});

test("so is a class's round, with a chosen deck, a latecomer and a stop", async () => {
  const server = await serverForTest();
  const teacher = await server.host('words', { classroom: true, list: ['zorp', 'whale', 'cat'] });
  await (await server.connect(teacher.code)).must({ type: 'sit', name: 'Ada' });
  await teacher.must({ type: 'start' });
  await (await server.connect(teacher.code)).must({ type: 'sit', name: 'Ben' });
  await teacher.must({ type: 'stop' });
  const replay = await createApi(server.url, teacher.token).request<Recorded>(
    'GET',
    `/api/rooms/${teacher.code}/replay`,
  );
  expect(replay.steps.map(({ type }) => type)).toEqual(['open', 'admit', 'stop']);
  expect(await verify(replay)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('chosen (list)'),
  });
  const swapped = { ...replay, deal: { ...replay.deal, content: 'CAT' } };
  expect((await verify(swapped)).stderr).toContain('does not match its commitment');
});

test('so is one that an editor saved again, and its names cannot steer the terminal', async () => {
  const text = JSON.stringify(genuine.snakes, null, 2).replace('Ada', '\\u001b[2J');
  for (const encoding of ['utf8', 'utf16le'] as const) {
    const { status, stdout } = await start([
      'verify',
      scratchFile(Buffer.from(`\ufeff${text}`, encoding)),
    ]).ended;
    expect(status).toBe(0);
    expect(stdout).toContain(' [2J, Ben');
  }
});

test.each<[string, keyof typeof genuine, (replay: Recorded) => unknown, RegExp]>([
  [
    'a die',
    'snakes',
    ({ steps }) => (steps[1]!.events[0]!.die = (Number(steps[1]!.events[0]!.die) % 6) + 1),
    /Step 2: the record says .*"die"/,
  ],
  [
    'the deck',
    'words',
    ({ steps }) => (steps[0]!.events[0]!.deck = 'Z'.repeat(30)),
    /Step 1: .*ZZZ/,
  ],
  ['a nonce', 'snakes', ({ nonces }) => (nonces[1] = 'ff'), /Step \d+/],
  ['a nonce', 'words', ({ nonces }) => (nonces[0] = 'ff'), /Step 1:/],
  ['the count of nonces', 'snakes', ({ nonces }) => nonces.splice(0), /0 nonces/],
  ['the secret', 'snakes', (replay) => (replay.secret = OTHER_SECRET), /secret does not match/],
  [
    'the secret and its commitment',
    'words',
    (replay) =>
      Object.assign(replay, { secret: OTHER_SECRET, commitment: commitmentTo(OTHER_SECRET) }),
    /Step 1:/,
  ],
  [
    'a move',
    'words',
    ({ steps }) => ((steps[2] as Move).move = { type: 'place', at: 'start' }),
    /Step 3:/,
  ],
  [
    'a move, to nonsense,',
    'snakes',
    ({ steps }) => ((steps[1] as Move).move = null),
    /Step 2: that is not a move/,
  ],
  ['who moved', 'snakes', ({ steps }) => ((steps[1] as Move).seat = 1), /Step 2: .*out of turn/],
  ['the last move, to none,', 'snakes', ({ steps }) => steps.pop(), /end before the match/],
  [
    'the options',
    'snakes',
    ({ options }) => (options.startOffBoard = true),
    /Step \d+: .*"from":1/,
  ],
  ['the options, to nonsense,', 'words', ({ options }) => (options.tiles = 1e9), /tiles/],
  ['the winner', 'snakes', ({ result }) => result.standings.reverse(), /The result/],
  ['the score', 'words', ({ result }) => (result.scores = [50]), /The result/],
])('changing %s in a replay of %s is found', async (_, game, tamper, discrepancy) => {
  const replay = structuredClone(genuine[game]);
  tamper(replay);
  const { status, stdout, stderr } = await verify(replay);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toContain('is not genuine.');
  expect(stderr).toMatch(discrepancy);
});

describe('verdicts on words', () => {
  test('are checked against the built-in dictionary', async () => {
    expect((await verify(genuine.words)).stdout).toContain('were checked');
    expect(await verify(withOtherVerdict(genuine.words))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Step 7'),
    });
  });

  test("are taken as recorded until the server's own dictionary is given", async () => {
    const file = scratchFile('zorp\nblip\n');
    const replay = await playWords(
      await serverForTest({ dictionary: (await loadDictionaryFile(file)).lexicon }),
    );
    expect(await verify(withOtherVerdict(replay))).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('taken as recorded'),
    });
    expect((await verify(replay, '--dictionary', file)).stdout).toContain('were checked');
    expect((await verify(withOtherVerdict(replay), '--dictionary', file)).status).toBe(1);
  });
});

test.each<[string, (replay: Recorded) => string | Uint8Array, RegExp]>([
  ['an empty file', () => '', /not a replay: it is not JSON/],
  ['a picture', () => Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0]), /not a replay/],
  ['half a replay', (replay) => JSON.stringify(replay).slice(0, 900), /not a replay/],
  ['null', () => 'null', /not a replay/],
  ['other JSON', () => '{"name":"x"}', /not a replay/],
  [
    'a replay with no steps',
    (replay) => JSON.stringify({ ...replay, steps: undefined }),
    /damaged replay: "steps/,
  ],
  [
    'a secret that is not hex',
    (replay) => JSON.stringify({ ...replay, secret: 'z' }),
    /damaged replay: "secret" must be 64/,
  ],
  ['a later format', (replay) => JSON.stringify({ ...replay, version: 2 }), /newer Tumbletile/],
  ['later rules', (replay) => JSON.stringify({ ...replay, rulesVersion: 99 }), /version 99/],
  ['another game', (replay) => JSON.stringify({ ...replay, game: 'chess' }), /"chess"/],
])('%s gets a sentence that names the file', async (_, contents, cause) => {
  const file = scratchFile(contents(genuine.snakes));
  const { status, stderr } = await start(['verify', file]).ended;
  expect(status).toBe(1);
  expect(stderr).toContain(file);
  expect(stderr).toMatch(cause);
});

test.each<[string, (replay: Recorded) => string, RegExp]>([
  [
    '4 MB of bad steps',
    (replay) => JSON.stringify({ ...replay, steps: Array(2e6).fill(0) }),
    /"steps.0"/,
  ],
  [
    '4 MB of bad events',
    (replay) =>
      JSON.stringify({ ...replay, steps: [{ type: 'open', events: Array(2e6).fill(0) }] }),
    /"steps.0.events.0"/,
  ],
  [
    '4 MB of bad options',
    (replay) => JSON.stringify({ ...replay, options: { list: Array(2e6).fill(0) } }),
    /"options" are far longer/,
  ],
  [
    'a deeply nested event',
    (replay) =>
      JSON.stringify(replay).replace('"deck":', `"x":${'['.repeat(1e5)}${']'.repeat(1e5)},"deck":`),
    /nested more than 32 deep/,
  ],
])('%s gets a sentence, under a small heap', async (_, contents, cause) => {
  const file = scratchFile(contents(genuine.words));
  const env = { NODE_OPTIONS: '--max-old-space-size=128' };
  const { status, stderr } = await startBuilt(['verify', file], env).ended;
  expect(status).toBe(1);
  expect(stderr).toContain(`${file} is a damaged replay`);
  expect(stderr).toMatch(cause);
});
