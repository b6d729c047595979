import vectors from '../../fixtures/snakes.json';
import type { SnakesEvent } from '../../rules/index.ts';
import { describe, expect, test } from 'vitest';
import { jsonLines, start, startBuilt } from '@tumbletile/cli/testing';

const CLOSING = 'Thanks for playing Tumbletile. Goodbye!\n';

async function eventsOf(
  players: number,
  dice: number[],
  flags: string[] = [],
  run = start,
): Promise<SnakesEvent[]> {
  const { status, stdout, stderr } = await run([
    'snakes',
    '--players',
    `${players}`,
    '--dice',
    dice.join(),
    '--json',
    ...flags,
  ]).ended;
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return jsonLines(stdout);
}

async function expectGame(
  { players, dice, order, squares }: (typeof vectors.games)[number],
  run = start,
): Promise<void> {
  const events = await eventsOf(players, dice, ['--auto'], run);
  expect(events).toContainEqual({ type: 'order-decided', order });
  expect(events.flatMap((event) => (event.type === 'move' ? [event.to] : []))).toEqual(squares);
  expect(events.at(-1)).toEqual({ type: 'won', seat: order[(squares.length - 1) % players] });
}

describe('the vectors', () => {
  test.each(vectors.order)(
    '$dice give the order $order',
    async ({ players, dice, rollers, order }) => {
      const events = await eventsOf(players, dice);
      expect(events.filter(({ type }) => type === 'order-roll')).toEqual(
        rollers.map((seat, index) => ({ type: 'order-roll', seat, die: dice[index] })),
      );
      expect(events.at(-1)).toEqual({ type: 'order-decided', order });
    },
  );

  test.each(vectors.games)('game %#', (game) => expectGame(game));
  test.each(vectors.games.slice(0, 3))('game %#, by the built command', (game) =>
    expectGame(game, startBuilt),
  );
});

test.each([
  { flags: [], dice: [1], last: { from: 1, to: 2 } },
  { flags: ['--start-off-board'], dice: [1], last: { from: 0, to: 38 } },
  { flags: [], dice: [6, 1], last: { seat: 1 } },
  { flags: ['--six-rolls-again'], dice: [6, 1], last: { seat: 0 } },
  { flags: [], dice: [3, 1, 6, 1, 6, 2, 2, 1, 6, 1, 6, 1, 6], last: { from: 96, landed: 98 } },
  {
    flags: ['--overshoot', 'stay'],
    dice: [3, 1, 6, 1, 6, 2, 2, 1, 6, 1, 6, 1, 6],
    last: { from: 96, to: 96 },
  },
])('with $flags, $dice end in $last', async ({ flags, dice, last }) => {
  expect((await eventsOf(2, [6, 1, ...dice], flags)).at(-1)).toMatchObject(last);
});

describe('in a pipe', () => {
  test('a game is plain lines, with a line read for each throw', async () => {
    const game = startBuilt(['snakes', '--dice', '5,3,3,2,6,3,1,1']);
    const { status, stdout } = await game.finish(
      `3\r\n\x1b[Ada\n\n${'x'.repeat(21)}\n[Ada\n${'\n'.repeat(8)}`,
    );
    expect(status).toBe(0);
    expect(stdout.split('\n').filter((line) => !line.includes('Enter'))).toEqual([
      'Welcome to Tumbletile! This is Snakes and Ladders.',
      'How many players (2, 3 or 4)?',
      'That name is too long: it can have 20 characters at most.',
      '3 players are playing: [Ada, Player 2 and [Ada 2.',
      'Deciding the order of play: the highest throw goes first.',
      '[Ada throws a 5 for the order.',
      'Player 2 throws a 3 for the order.',
      '[Ada 2 throws a 3 for the order.',
      'A tie between Player 2 and [Ada 2: they throw again.',
      'Player 2 throws a 2 for the order.',
      '[Ada 2 throws a 6 for the order.',
      'The order of play is [Ada, [Ada 2, Player 2.',
      '[Ada throws a 3 and moves to square 4.',
      'A ladder! [Ada climbs from 4 to 14.',
      '[Ada 2 throws a 1 and moves to square 2.',
      'Player 2 throws a 1 and moves to square 2.',
      'Game not over.',
      'The dice have run out.',
      CLOSING.trim(),
      '',
    ]);
  });

  test('four bad attempts are counted, and end it with status 1', async () => {
    const { status, stdout, stderr } = await startBuilt(['snakes']).type('1\n5\ntwo\n2.5\n2\n')
      .ended;
    expect(stdout.match(/attempt \d/g)).toEqual([
      'attempt 1',
      'attempt 2',
      'attempt 3',
      'attempt 4',
    ]);
    expect({ status, stderr }).toEqual({ status: 1, stderr: 'All 4 attempts are used up.\n' });
  });

  test('a good answer on the fourth attempt plays', async () => {
    const { status, stdout } = await start(['snakes', '--auto']).finish('\n0x2\n2e0\n 4 ');
    expect(status).toBe(0);
    expect(stdout).toMatch(/attempt 3 .*4 players are playing.*wins the game!\n/s);
    expect(stdout.endsWith(CLOSING)).toBe(true);
  });

  test('with --json, the question stays out of standard output', async () => {
    const { stdout, stderr } = await start(['snakes', '--json']).finish('9\n2\n');
    expect(jsonLines<SnakesEvent>(stdout).at(-1)?.type).toBe('won');
    expect(stderr).toContain('Bad attempt 1');
  });

  test.each(['', '2\n', '2\nAda\nBen\n\n'])(
    'the end of input after %j gets the closing message',
    async (typed) => {
      const { status, stdout } = await start(['snakes']).finish(typed);
      expect(status).toBe(0);
      expect(stdout.endsWith(CLOSING)).toBe(true);
      expect(stdout).not.toContain('wins');
    },
  );

  test('so does Ctrl-C', async () => {
    const game = startBuilt(['snakes', '--names', 'Ada,Ben']);
    await game.says('Ada, press Enter');
    game.signal('SIGINT');
    expect(await game.ended).toEqual({
      status: 130,
      stdout: expect.stringMatching(/Goodbye!\n$/),
      stderr: '',
    });
  });
});
