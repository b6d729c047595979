import { describe, expect, test } from 'vitest';
import { readWordList } from './reading.ts';

const WORDS = ['WHALE', 'CAFE', 'OTTER'];

describe('gives the same words as a clean list', () => {
  test.each(
    Object.entries({
      CRLF: 'whale\r\ncafe\r\notter\r\n',
      CR: 'whale\rcafe\rotter',
      'a byte-order mark': '\ufeffwhale\ncafe\notter',
      'any case, with accents': 'Whale\nCAFÉ\noTTer',
      'a combining accent': 'whale\ncafe\u0301\notter',
      'blank lines and stray spaces': '\n  whale \n\n\u00a0cafe\t\n\n otter\u200b\n\n',
      repeats: 'whale\ncafe\nWHALE\notter\ncafé',
      commas: 'whale, cafe,otter,',
      semicolons: 'whale; cafe\notter',
      tabs: 'whale\tcafe\totter',
      spaces: 'Week 3\nwhale cafe otter',
      'quoted cells': '"whale","cafe"\n“otter”',
      'a sentence': 'Week 3: whale, cafe, otter.',
      numbers: '1. whale\n2) cafe\n(3) otter',
      'bare numbers': '1 whale\n2 cafe\n3 otter',
      'numbers on one line': '1. whale 2. cafe 3. otter',
      'numbers from Word': '1.\twhale\n2.\tcafe\n3.\totter',
      letters: 'a) whale\nb) cafe\nc) otter',
      bullets: '• whale\n- cafe\n* otter',
      'bullets from Word': 'Animals\n\uf0b7\twhale\n\uf0b7\tcafe\n\uf0b7\totter',
      'a title': 'Year 4 spellings\nwhale\ncafe\notter',
      'a title with a comma': 'Spellings, week 3\nwhale\ncafe\notter',
      'a title with a colon': 'Spellings: week 3\nwhale\ncafe\notter',
      'a title with a dash': 'Spellings - Autumn term\nwhale, cafe, otter',
      'one word and a colon': 'spellings:\nwhale\ncafe\notter',
      'one word, underlined': 'animals\n=======\nwhale\ncafe\notter',
      'one word, set apart': 'Animals\n\nwhale\ncafe\notter',
      'one word above numbers': 'Animals\n1. Whale\n2. Cafe\n3. Otter',
      'one column and its header': 'Word\nwhale\ncafe\notter',
      'definitions after dashes': 'whale - a big, wet mammal\ncafe – bistro\notter: a swimmer',
      'remarks in brackets': 'whale (noun)\ncafe (n.)\notter',
      counts: 'whale 120\ncafe 31\notter 7',
      'a header and numbers': 'word,count\nwhale,1\ncafe,2\notter,3',
      'a header of unknown names': 'Nr;Begriff\n1;whale\n2;cafe\n3;otter',
      'one-word definitions': 'word,definition\nwhale,mammal\ncafe,bistro\notter,swimmer',
      'a column of any name beside definitions':
        'animal,definition\nwhale,mammal\ncafe,bistro\notter,swimmer',
      'a title that runs into the list': 'Year 4 spellings: whale, cafe\notter\notter',
      'definitions first': 'Meaning\tSpelling\nmammal\twhale\nbistro\tcafe\nswimmer\totter',
      'numbers and one-word definitions': '1,whale,mammal\n2,cafe,bistro\n3,otter,swimmer',
      'definitions with no header': 'whale,mammal\ncafe,a place to eat\notter,"swims, dives"',
      'a title, a header and cells of two lines':
        'sep=;\nSpellings;;\n;;\n#;Word;Definition\n1;whale;"big;\nwet"\n2;cafe;a ""bar""\n3;otter;\n',
      'a title above bare numbers': 'Week 3\n1 whale\n2 cafe\n3 otter',
      'numbers of two levels': '1.1 whale\n1.2 cafe\n1.3 otter',
      'hollow and circled bullets': 'o whale\no cafe\n③ otter',
      'a header above capitals': 'Words\nWHALE\nCAFE\nOTTER',
      'a worksheet': 'Name: ______  Date: ______\n\n1. whale ______\n2. cafe ......\n3. otter',
      pictures: '🐳 whale\ncafe ☕️\notter 🦦',
      'a last "and"': 'Spellings: whale, cafe and otter',
      slashes: 'whale / cafe / otter',
      'wide commas': 'whale，cafe、otter',
      'columns of spaces': 'whale    cafe\notter',
      'spaces after a label': 'Spelling words: whale cafe otter',
      'spaces, and a short last line': 'whale cafe whale\ncafe otter',
      JSON: '["whale","cafe","otter"]',
      'a line for each day': 'Monday: whale, cafe\nTuesday: otter\nFriday: cafe, whale',
      'a line for each group': 'Red group: whale\nBlue group: cafe, otter',
      'a definition that is a list': 'whale: big, wet\ncafe: a place to eat\notter: a swimmer',
      'parts of speech': 'whale (n) a big mammal\ncafe (n.) a place\notter (noun) a swimmer',
      'columns left for the pupil': 'Spellings\tMonday\tTuesday\nwhale\ncafe\notter',
      'a header in capitals of any name': 'Front,Back\nwhale,a mammal\ncafe,a bar\notter,a swimmer',
      translations: 'English,French\nwhale,baleine\ncafe,bistro\notter,loutre',
      'an index with no name': ',word\n0,whale\n1,cafe\n2,otter',
      'times beside the words': 'Time,Word\n09:15,whale\n09:16,cafe\n09:17,otter',
      'a last word with no number': '1,whale\n2,cafe\notter',
      'a row of totals': 'Word,Count\nwhale,1\ncafe,2\notter,3\nTotal,6',
      Markdown:
        '# Week 3\n| Word | Clue |\n| --- | --- |\n| whale | big |\n| cafe | tea |\n| otter | wet |',
    }),
  )('%s', (_, text) => {
    expect(readWordList(text)).toMatchObject({ words: WORDS, skipped: [] });
  });
});

test.each([
  ['London\ncat\ndog', ['LONDON', 'CAT', 'DOG']],
  ['word\n\ncat\ndog', ['WORD', 'CAT', 'DOG']],
  ['word\nmeaning\ncat', ['WORD', 'MEANING', 'CAT']],
  ['cat,dog\nfish,ice cream', ['CAT', 'DOG', 'FISH']],
  ['Week 1,Week 2\ncat,dog\nfish,bird', ['CAT', 'DOG', 'FISH', 'BIRD']],
  ['cat,n/a\ndog,2\nfish,3', ['CAT', 'DOG', 'FISH']],
  ['word,count\nsum,1\ntotal,2', ['SUM', 'TOTAL']],
  ['1\tcat\t3\tfish\n2\tdog\t4\tbird', ['CAT', 'FISH', 'DOG', 'BIRD']],
  ['Easy,Hard\ncat,fish\ndog,bird', ['CAT', 'FISH', 'DOG', 'BIRD']],
  ['Monday: the first day\nFriday: the last day', ['MONDAY', 'FRIDAY']],
  ['group: set, band\nwhale: a mammal\ncat: a pet', ['GROUP', 'WHALE', 'CAT']],
  ['Straße\nœuvre\nsmørrebrød', ['STRASSE', 'OEUVRE', 'SMORREBROD']],
])('%j keeps all its words', (text, words) => {
  expect(readWordList(text).words).toEqual(words);
});

test.each(['Word,Definition\n', 'word;count', 'No.\tSpelling\tWeek\r\n\t\t\r\n'])(
  'a spreadsheet with only the header %j has no words',
  (text) => {
    expect(readWordList(text)).toMatchObject({ words: [], leftOut: [{ reason: 'heading' }] });
  },
);

test('says what was skipped, where and why, and what was left aside', () => {
  expect(
    readWordList("Week 3 words\nwhale\nice cream\ndon't\nox\nR2D2\nкит\nextraordinary\nWhale", 10),
  ).toEqual({
    words: ['WHALE'],
    repeats: 1,
    leftOut: [{ text: 'Week 3 words', line: 1, reason: 'heading' }],
    guesses: [],
    columns: [],
    skipped: [
      { entry: 'ice cream', line: 3, flaw: 'phrase' },
      { entry: "don't", line: 4, flaw: 'sign' },
      { entry: 'ox', line: 5, flaw: 'short' },
      { entry: 'R2D2', line: 6, flaw: 'digit' },
      { entry: 'кит', line: 7, flaw: 'letters' },
      { entry: 'extraordinary', line: 8, flaw: 'long' },
    ],
  });
});
