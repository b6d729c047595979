import { stripVTControlCharacters } from 'node:util';
import { scratchFolder } from '@tumbletile/store/testing';
import type { Environment } from '@tumbletile/terminal';
import { describe, expect, test } from 'vitest';
import { BIN, startProgram, type Running } from './testing/run-command.ts';
import { serverForTest } from './testing/server.ts';

const CTRL_C = '\x03';
const CTRL_D = '\x04';
const BACKSPACE = '\x7f';
const RIGHT = '\x1b[C';
const LEFT = '\x1b[D';

/** Runs the command on a real pseudo-terminal, and prints that terminal's modes before and after. */
function onTerminal(args: string, env: Environment = {}, size = 'rows 24 cols 80'): Running {
  const line = `stty ${size}; stty -g; "${process.execPath}" "${BIN}" ${args}; echo "status $?"; stty -g`;
  return startProgram('script', ['-qec', line, '/dev/null'], { TERM: 'xterm-256color', ...env });
}

async function expectRestored(game: Running, status: number): Promise<string> {
  const { stdout } = await game.ended;
  const lines = stdout.trim().split(/\r?\n/);
  expect(lines.at(-1)).toBe(lines[0]);
  expect(lines.at(-2)).toBe(`status ${status}`);
  expect(lines.at(-3)).toContain('Goodbye!');
  expect(stdout.lastIndexOf('\x1b[?25h')).toBeGreaterThanOrEqual(stdout.lastIndexOf('\x1b[?25l'));
  expect(stdout.lastIndexOf('\x1b[?7h')).toBeGreaterThanOrEqual(stdout.lastIndexOf('\x1b[?7l'));
  return stdout;
}

// The `script` of other systems takes other flags.
describe.runIf(process.platform === 'linux')('on a terminal', () => {
  test('snakes asks, draws the board in colour, and throws on a key', async () => {
    const game = onTerminal('snakes --dice 6,1,3');
    await game.says('How many players');
    await game.type('2\r').says('Name of player 1');
    await game.type('Ada\r').says('Name of player 2');
    await game.type('\r').says('throws for Ada');
    const stdout = await expectRestored(game.type('   '), 0);
    expect(stdout).toContain('48;5;');
    const text = stripVTControlCharacters(stdout);
    for (const square of [2, 3, 4, 14]) expect(text).toContain(` ${square} ● `);
    expect(text).toContain('A ladder! Ada climbs from 4 to 14.');
  });

  test.each([
    { args: 'snakes', when: 'How many players', key: CTRL_C, status: 130 },
    { args: 'snakes', when: 'How many players', key: CTRL_D, status: 0 },
    { args: 'snakes --names A,B', when: 'throws for A', key: CTRL_C, status: 130 },
    { args: 'snakes --names A,B', when: 'throws for A', key: CTRL_D, status: 0 },
    { args: 'snakes --players 4 --auto', when: 'moves to square', key: CTRL_C, status: 130 },
    { args: 'words', when: 'give up', key: 'q', status: 0 },
  ])('$args is left as it was, with status $status', async ({ args, when, key, status }) => {
    const game = onTerminal(args);
    await game.says(when);
    await expectRestored(game.type(key), status);
  });

  test("words is played with the browser's keys, and honours NO_COLOR", async () => {
    const game = onTerminal('words --deck ACT', { NO_COLOR: '1' });
    await game.says('give up');
    const stdout = await expectRestored(game.type(` ${RIGHT} ${LEFT} ${RIGHT}\r`), 0);
    expect(stdout).toContain('│C₃ ││A₁ ││T₁ │');
    expect(stdout).toContain('Words made: CAT.');
    expect(stdout.split('\x1b').filter((sequence) => /^\[[\d;]*m/.test(sequence))).toEqual([]);
  });

  test('join takes a chat message, in which keys only type', async () => {
    const server = await serverForTest();
    const [ada] = await server.lobby('snakes', ['Ada']);
    const game = onTerminal(`join ${server.url}/r/${ada!.code} --name Ben`, {
      TUMBLETILE_CONFIG: scratchFolder(),
    });
    await game.says('chat');
    await game.type(`tQuick, Zoë👍🏽${BACKSPACE}${LEFT} 李!\r`).says('Ben: Quick, Zoë 李!');
    await expectRestored(game.type('q'), 0);
  });

  test('the board fits a narrow window', async () => {
    const game = onTerminal('snakes --players 2 --auto --dice 6,1', {}, 'rows 24 cols 44');
    const text = stripVTControlCharacters(await expectRestored(game, 0));
    expect(text).toContain(' 100  99  98↓ 97↓ 96  95↓ 94  93↓ 92  91 \r');
  });
});
