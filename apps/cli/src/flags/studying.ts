import { GOAL } from '@tumbletile/snakes/rules';
import { Command, Option } from 'commander';
import { examples } from './examples.ts';
import { withSnakesRules } from './house-rules.ts';
import { path, seconds, wholeNumbers } from './values.ts';

export function solve(): Command {
  return new Command('solve')
    .description('find the best play for a deck of word solitaire')
    .argument('<letters>', 'the deck, the first drawn first')
    .option('--common', 'make everyday words only')
    .option('--dictionary <file>', 'use this word list, not the built-in one', path)
    .option('--seconds <time>', 'search for so long at most', seconds, 2)
    .option('--json', 'print the play as JSON')
    .addHelpText('after', examples('solve WHALES --common'));
}

export function odds(): Command {
  const squares = new Option('--squares <1,1>', 'where the tokens stand; the first moves next');
  const command = new Command('odds')
    .description("give each token's exact chance to win")
    .addOption(squares.argParser(wholeNumbers(0, GOAL)).makeOptionMandatory())
    .option('--json', 'print the chances as JSON, in full precision')
    .addHelpText('after', examples('odds --squares 27,50,74'));
  return withSnakesRules(command);
}

export function verify(): Command {
  return new Command('verify')
    .description('check that a replay is genuine')
    .argument('<file>', 'the replay', path)
    .option('--dictionary <file>', 'the word list that the server used', path)
    .addHelpText('after', examples('verify replay.json'));
}
