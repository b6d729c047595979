import { expect, test } from 'vitest';
import { version } from '../../../package.json';
import { start, startBuilt } from './testing/run-command.ts';

const COMMANDS = [
  'serve',
  'snakes',
  'words',
  'join',
  'solve',
  'odds',
  'verify',
  'backup',
  'move-to-postgres',
];

test.each(COMMANDS)('%s is listed, and has help with an example', async (command) => {
  expect((await start([]).ended).stdout).toContain(`\n  ${command} `);
  const { status, stdout } = await start([command, '--help']).ended;
  expect(status).toBe(0);
  expect(stdout).toMatch(new RegExp(`Examples?:\n  tumbletile ${command}`));
});

test('--version is that of the package', async () => {
  expect(await startBuilt(['--version']).ended).toEqual({
    status: 0,
    stdout: `${version}\n`,
    stderr: '',
  });
});

test.each([
  ['snaks', /'snaks': did you mean snakes\?/],
  ['help snaks', /'snaks': did you mean snakes\?/],
  ['snakes --playrs 2', /--playrs/],
  ['snakes --players 5', /--players.*'5'/],
  ['snakes --players 2.5', /--players/],
  ['snakes --dice 1,7', /--dice/],
  ['snakes --dice 1,,2', /--dice/],
  ['snakes --names Ada', /--names/],
  ['snakes --names Ada,', /--names, name 2/],
  ['snakes --names Ada,Ben --players 3', /2 names.* 3/],
  ['snakes --overshoot \x1b[2Jwrap', /--overshoot/],
  ['words --deck A1', /--deck/],
  ['words --tiles 9', /--tiles/],
  ['words --deck CAT --tiles 20', /--tiles.*--deck/],
  ['words --dictionary missing.txt', /missing\.txt/],
  ['solve AB?', /"\?"/],
  ['solve CAT --seconds soon', /--seconds/],
  ['odds', /--squares/],
  ['odds --squares 1,101', /--squares/],
  ['odds --squares 0,1', /--start-off-board/],
  ['odds --squares 1,1,1,1,1', /--squares/],
  ['odds --squares 100,100', /two tokens/],
  ['verify missing.json', /missing\.json/],
  ['verify .', /is a folder/],
  ['join K7M', /'K7M'/],
  ['join K7M2PX --server ftp', /--server/],
  ['serve --port 65536', /--port/],
  ['serve --base-path /a?b', /--base-path/],
  ['serve --public-url games', /--public-url/],
  ['serve --trust-proxy some', /--trust-proxy/],
  ['serve --database-url mysql://u:hunter2@db', /^(?!.*hunter2)--database-url/],
  ['move-to-postgres', /--database-url/],
])('%j gets one sentence that names the fault', async (line, naming) => {
  const { status, stdout, stderr } = await start(line.split(' ')).finish();
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(naming);
  expect(stderr).toMatch(/^\P{Cc}+[.?]\n$/u);
});

test('a reader that stops early causes no error', async () => {
  const game = startBuilt(['snakes']);
  await game.says('How many players');
  game.streams.stdout.destroy();
  expect(await game.finish('2\n\n\n\n\n')).toMatchObject({ status: 0, stderr: '' });
});
