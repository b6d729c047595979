import { isWordLanguage, WORD_LANGUAGES } from '@tumbletile/lexicon/languages';
import {
  examples,
  path,
  seconds,
  Setting,
  takes,
  wholeNumber,
  yesOrNo,
  type TerminalFeature,
} from '@tumbletile/terminal';
import { Command, Option } from 'commander';
import { DECK_SIZES } from '../rules/options.ts';

const OWN_LIST = 'use this word list, not the built-in one';

function columns(text: string): 'all' | (number | string)[] {
  const names = text.split(',').map((name) => name.trim());
  if (names.includes('')) return takes('numbers or names of columns, or "all"');
  return text === 'all' ? text : names.map((name) => (/^\d+$/.test(name) ? Number(name) : name));
}

function lines(text: string): [number, number][] {
  return text.split(',').map((range) => {
    const [, from, to = from] = /^ *(\d+)(?:-(\d+))? *$/.exec(range) ?? [];
    const fits = Number(from) >= 1 && Number(from) <= Number(to);
    return fits ? [Number(from), Number(to)] : takes('numbers of lines, such as 1,4-6');
  });
}

function dictionaryFlags(description: string, Flag: typeof Option = Option): Option[] {
  return [
    new Flag('--dictionary <file>', description).argParser(path),
    new Setting('--columns <which>', 'its columns of words: numbers, names or "all"').argParser(
      columns,
    ),
    new Setting('--take-lines <which>', 'its lines to take as words, as 1,4-6').argParser(lines),
    new Setting('--skip-lines <which>', 'its lines to leave out').argParser(lines),
  ];
}

function language(text: string): string {
  return isWordLanguage(text) ? text : takes(`one of ${WORD_LANGUAGES.join(', ')}`);
}

function withDictionary(command: Command): Command {
  return [
    new Setting('--language <code>', 'the tiles and the dictionary: en, es or fr').argParser(
      language,
    ),
    ...dictionaryFlags(OWN_LIST),
    new Setting('--exact-letters', 'keep its accents, signs and two-letter words')
      .preset('true')
      .argParser(yesOrNo),
  ].reduce((built, flag) => built.addOption(flag), command);
}

/** Which letters and signs there are depends on other flags, so the command checks that. */
function letters(text: string): string {
  return /^[\p{L}\p{M}'’ -]+$/u.test(text) ? text : takes('the letters A to Z, and nothing else');
}

function words(): Command {
  const { min, max, usual } = DECK_SIZES;
  const tiles = new Option('--tiles <count>', `the size of a shuffled deck, ${min} to ${max}`);
  const command = new Command('words')
    .description('play word solitaire')
    .option('--deck <letters>', 'play these tiles, the first drawn first', letters)
    .addOption(tiles.argParser(wholeNumber(min, max)).default(usual).conflicts('deck'));
  return withDictionary(command)
    .option('--json', 'read draw, start, end or score, one a line, and answer in JSON')
    .addHelpText(
      'after',
      examples('words --relaxed --language es', 'words --deck WHALES --dictionary animals.txt'),
    )
    .optionsGroup('House rules:')
    .option('--preview <count>', 'so many of the next tiles lie face up', wholeNumber(0, max))
    .option('--free-discard', 'the word can be thrown away at any time')
    .option('--take-back', 'placed tiles can be taken back')
    .option('--relaxed', 'a preview of 3, with both of the others');
}

function solve(): Command {
  const command = new Command('solve')
    .description('find the best play for a deck of word solitaire')
    .argument('<letters>', 'the deck, the first drawn first')
    .option('--common', 'make everyday words only');
  return withDictionary(command)
    .option('--seconds <time>', 'search for so long at most', seconds, 2)
    .option('--json', 'print the play as JSON')
    .addHelpText('after', examples('solve WHALES --common'));
}

export const wordsTerminal: TerminalFeature = {
  game: {
    id: 'words',
    loadScreen: () => import('./match.ts'),
    loadChecker: async (...given) => (await import('./replay-checker.ts')).checkerFor(...given),
    lastCall: 'ends the race once no one has moved for a minute',
  },
  commands: [
    { define: words, load: () => import('./commands/words.ts') },
    { define: solve, load: () => import('./commands/solve.ts') },
  ],
  flags: {
    serve: () => dictionaryFlags(OWN_LIST, Setting),
    verify: () => dictionaryFlags('the word list that the server used'),
  },
};
