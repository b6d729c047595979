import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { Choices } from './findings.ts';
import { readWordList } from './reading.ts';

const fixture = (name: string): string =>
  readFileSync(new URL(`../../fixtures/lists/${name}`, import.meta.url), 'utf8');
const wordsOf = (text: string, choices?: Choices): string =>
  readWordList(text, 30, choices).words.join(' ').toLowerCase();

const { 'synonyms.txt': synonyms, ...expected } = JSON.parse(fixture('expected.json')) as Record<
  string,
  { words: string }
>;

test.each(Object.entries(expected))('%s', (name, { words }) => {
  expect(readWordList(fixture(name)).words).toEqual(words.split(' '));
});

test('synonyms look like groups of words, so the reader asks which side is meant', () => {
  const text = fixture('synonyms.txt');
  expect(readWordList(text).columns).toMatchObject([
    { name: 'happy', inDoubt: true },
    { name: 'glad, cheerful', inDoubt: true },
  ]);
  expect(readWordList(text, 30, { columns: [1] }).words).toEqual(synonyms?.words.split(' '));
});

test.each(
  Object.entries({
    'graded columns of unequal length': [
      'Grade 1,Grade 2,Grade 3\ncat,because,island\ndog,friend,\nsun,,\nhat,,\npig,,',
      'cat because island dog friend sun hat pig',
    ],
    'graded columns beside a count': [
      'No.\tEasy\tHard\n1\tcat\trhythm\n2\tdog\tyacht',
      'cat rhythm dog yacht',
    ],
    'levels as headers': ['Level 1;Level 2\nCAT;WHALE\nDOG;OTTER', 'cat whale dog otter'],
    'graded rows under headings': [
      'First Grade\nafter\tagain\tany\nask\tcould\tevery\n\nSecond Grade\nalways\taround\tbecause\nbeen',
      'after again any ask could every always around because been',
    ],
    'a grid with an entry of two words': [
      'cat\tdog\tice cream\tpig\nhen\tcow\tsea lion\tant\nbee\towl\tfox\telk',
      'cat dog pig hen cow ant bee owl fox elk',
    ],
    'sight words with spaces': [
      'Pre-primer:\na and away big blue can come down\nfind for funny go help here I in is it',
      'and away big blue can come down find for funny help here',
    ],
    'parts of speech and levels': [
      'abandon v. B2\nability n. A2\nabout prep., adv. A1\nabove prep., adv. A1',
      'abandon ability about above',
    ],
    'a column of parts of speech': ['whale,noun\nswim,verb\nwet,adjective', 'whale swim wet'],
    'directions above numbered words': [
      'Name: ____\nDirections: Write each word three times.\n1. rain\n2. train\n3. paint\nExtra: snail',
      'rain train paint snail',
    ],
    'a rule and a reminder around plain words': [
      'Rule: words ending in -tion\nstation\nfiction\nmotion\nRemember: practise every day',
      'station fiction motion',
    ],
    'a dictation, with a sentence after each word': [
      'because. I was late because of the bus.\nfriend My friend is kind.\npeople. Many people came.',
      'because friend people',
    ],
    'a glossary that defines the name of a group': [
      'Brave: not afraid\nChallenge: something difficult\nSwift: very fast',
      'brave challenge swift',
    ],
    'a statutory list': [
      'Word list – years 3 and 4\n\naccident(ally)\tearly\tknowledge\nbusy/business\teight/eighth\tforward(s)\nactual(ly)\tpossess(ion)\twoman/women',
      'accident accidentally early knowledge busy business eight eighth forward forwards actual actually possess possession woman women',
    ],
    'endings and remarks': [
      'criticise (critic + ise)\nequip (–ped, –ment)\ncolo(u)r\nwhale(n)\notter /ˈɒtə/',
      'criticise equip equipped equipment color colour whale otter',
    ],
    'a contest list in columns': [
      'Spelling Bee Study List\n1. abacus   4. gray OR grey\n2. bayou*   5. **fjord\n3. cello   6. gnome\nPage 1 of 2\n© 2024 The Bee\n7. heron',
      'abacus gray grey bayou fjord cello gnome heron',
    ],
    'a contest list with bare numbers': [
      '1 abacus 3 cello\n2 bayou 4 gnome\n5 heron',
      'abacus cello bayou gnome heron',
    ],
    'a worksheet with instructions': [
      'Name ______ Class ______\nWrite each word three times.\nRemember, look, cover and check each of them!\n1) knight ______ ______\n2) wrist ______\nChallenge words: rhythm, yacht\nScore: ___/10',
      'knight wrist rhythm yacht',
    ],
    'groups of numbered words': [
      'Mammals\n1. whale\n2. otter\nFish\n1. cod\n2. eel',
      'whale otter cod eel',
    ],
    'a row of words among single ones': [
      'whale\ngreat white shark\notter\ncod eel ray dab\nseal',
      'whale otter cod eel ray dab seal',
    ],
    'bare numbers and an entry of two words': [
      '1 whale\n2 sea lion\n3 otter\n4 seal',
      'whale otter seal',
    ],
    'a title with a colon and one word': ['Term 2: homophones\nthere\ntheir', 'there their'],
    'a spreadsheet of words, synonyms and notes': [
      'whale,mammal,very big\notter,swimmer,quite small',
      'whale otter',
    ],
    'two words and a phrase, typed': [
      'whale, otter, sea lion\ncrab, eel, sea urchin',
      'whale otter crab eel',
    ],
    'numbers with no space': ['1.knight 2.wrist 3.thumb', 'knight wrist thumb'],
    pronunciations: ['abandon [uh-BAN-dun] verb\nbayou [BY-oo] noun', 'abandon bayou'],
    'graded sight words': [
      'Pre-K\tKindergarten\nand\tall\nI\tate\nbig\tget\ncan\t',
      'and all ate big get can',
    ],
    'words that could be fields': ['Name: ____\nclass ____\ndate ____', 'class date'],
    'a stray quotation mark': ['word,clue\nwhale,"big\notter,wet\nseal,grey', 'whale otter seal'],
    'JSON records': [
      '[{"id":1,"word":"whale","tags":["sea"]},{"id":2,"word":"otter"}]',
      'whale otter',
    ],
    'JSON definitions': ['{"whale":"a big mammal","otter":"a swimmer"}', 'whale otter'],
    'JSON groups': ['{"week1":["whale"],"week2":["otter","seal"]}', 'whale otter seal'],
  }),
)('%s', (_, [text = '', words]) => expect(wordsOf(text)).toBe(words));

test('two columns of words are both taken, in doubt, until one is chosen', () => {
  const text = 'whale,baleine\notter,loutre';
  expect(readWordList(text).columns).toEqual([
    { number: 1, name: 'whale', taken: true, inDoubt: true },
    { number: 2, name: 'baleine', taken: true, inDoubt: true },
  ]);
  expect(readWordList(text, 30, { columns: [2] })).toMatchObject({
    words: ['BALEINE', 'LOUTRE'],
    leftOut: [{ text: 'whale' }, { text: 'otter' }],
    columns: [{ inDoubt: false }, { inDoubt: false }],
  });
});

test('a choice of columns overrules a header', () => {
  const text = 'Word,Opposite\nhot,cold\nbig,small';
  expect(wordsOf(text)).toBe('hot big');
  expect(wordsOf(text, { columns: ['opposite'] })).toBe('cold small');
  expect(wordsOf(text, { columns: 'all' })).toBe('hot cold big small');
});

test('a word that may be a heading is taken and named, and a line can be chosen either way', () => {
  const text = 'Week words\nMammals\nwhale\n\nFish\ncod';
  expect(readWordList(text).guesses.map(({ line }) => line)).toEqual([2, 5]);
  const takesLine = (line: number): boolean | undefined => ({ 1: true, 2: false, 5: false })[line];
  expect(wordsOf(text, { takesLine })).toBe('week words whale cod');
});
