import { DECK_SIZES } from '@tumbletile/words/rules';
import { Option, type Command } from 'commander';
import { wholeNumber } from './values.ts';

export function withSnakesRules(command: Command): Command {
  const overshoot = new Option('--overshoot <rule>', 'what a throw past 100 does');
  return command
    .optionsGroup('House rules:')
    .option('--start-off-board', 'tokens start before square 1')
    .option('--six-rolls-again', 'a six gives another throw')
    .addOption(overshoot.choices(['bounce', 'stay']).default('bounce'));
}

export function withWordsRules(command: Command): Command {
  return command
    .optionsGroup('House rules:')
    .option(
      '--preview <count>',
      'so many of the next tiles lie face up',
      wholeNumber(0, DECK_SIZES.max),
    )
    .option('--free-discard', 'the word can be thrown away at any time')
    .option('--take-back', 'placed tiles can be taken back')
    .option('--relaxed', 'a preview of 3, with both of the others');
}
