import { FACES } from '@tumbletile/snakes/rules';
import { DECK_SIZES } from '@tumbletile/words/rules';
import { Command, Option } from 'commander';
import { PLAYERS } from '../snakes/players.ts';
import { Setting } from './environment.ts';
import { examples } from './examples.ts';
import { withSnakesRules, withWordsRules } from './house-rules.ts';
import { letters, path, webAddress, wholeNumber, wholeNumbers } from './values.ts';

export function snakes(): Command {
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
  return withSnakesRules(command);
}

export function words(): Command {
  const { min, max, usual } = DECK_SIZES;
  const tiles = new Option('--tiles <count>', `the size of a shuffled deck, ${min} to ${max}`);
  const command = new Command('words')
    .description('play word solitaire')
    .option('--deck <letters>', 'play these tiles, the first drawn first', letters)
    .addOption(tiles.argParser(wholeNumber(min, max)).default(usual).conflicts('deck'))
    .option('--dictionary <file>', 'use this word list, not the built-in one', path)
    .option('--json', 'read draw, start, end or score, one a line, and answer in JSON')
    .addHelpText(
      'after',
      examples('words --relaxed', 'words --deck WHALES --dictionary animals.txt'),
    );
  return withWordsRules(command);
}

export function join(): Command {
  const server = new Setting(
    '--server <url>',
    'the server of a bare code (default: http://localhost:3000)',
  );
  return new Command('join')
    .description('take a seat in an online room')
    .argument('<room>', "the room's code, or its link")
    .addOption(server.argParser(webAddress))
    .option('--name <name>', 'your name at the table')
    .addHelpText(
      'after',
      examples('join K7M2PX --name Ada', 'join https://games.example/r/K7M2PX'),
    );
}
