import { examples, wholeNumber, wholeNumbers, type TerminalFeature } from '@tumbletile/terminal';
import { Command, Option } from 'commander';
import { FACES, GOAL, PLAYERS } from '../rules/board.ts';
import { BOARD_NAMES } from '../rules/boards.ts';

function withHouseRules(command: Command): Command {
  const overshoot = new Option('--overshoot <rule>', 'what a throw past the last square does');
  const board = new Option('--board <board>', '100 squares, or 30 for small children');
  return command
    .optionsGroup('House rules:')
    .addOption(board.choices(BOARD_NAMES).default('classic'))
    .option('--start-off-board', 'tokens start before square 1')
    .option('--six-rolls-again', 'a six gives another throw')
    .addOption(overshoot.choices(['bounce', 'stay']).default('bounce'));
}

function snakes(): Command {
  const command = new Command('snakes')
    .description('play Snakes and Ladders on this keyboard')
    .option('--players <count>', 'how many play: 2, 3 or 4', wholeNumber(PLAYERS.min, PLAYERS.max))
    .option('--names <a,b>', 'their names', (text) => text.split(','))
    .option('--auto', 'ask nothing but the number of players, and throw by itself')
    .option(
      '--dice <5,3,3>',
      'use these throws, and stop when they run out',
      wholeNumbers(1, FACES),
    )
    .option('--json', 'print each event as a line of JSON; implies --auto')
    .addHelpText('after', examples('snakes', 'snakes --names Ada,Ben --six-rolls-again'));
  return withHouseRules(command);
}

function odds(): Command {
  const squares = new Option('--squares <1,1>', 'where the tokens stand; the first moves next');
  const command = new Command('odds')
    .description("give each token's exact chance to win")
    .addOption(squares.argParser(wholeNumbers(0, GOAL)).makeOptionMandatory())
    .option('--json', 'print the chances as JSON, in full precision')
    .addHelpText('after', examples('odds --squares 27,50,74'));
  return withHouseRules(command);
}

export const snakesTerminal: TerminalFeature = {
  game: {
    id: 'snakes',
    loadScreen: () => import('./match.ts'),
    loadChecker: async () => ({
      game: (await import('../rules/game.ts')).snakes,
      findings: ['Every die follows from the secret and the nonces.'],
    }),
  },
  commands: [
    { define: snakes, load: () => import('./commands/snakes.ts') },
    { define: odds, load: () => import('./commands/odds.ts') },
  ],
};
