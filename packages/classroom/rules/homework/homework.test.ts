import { seededRandom } from '@tumbletile/engine';
import { builtInLexicons } from '@tumbletile/lexicon';
import { DIFFICULTIES, RELAXED, type WordsReplay } from '@tumbletile/words/rules';
import { wordsGame } from '@tumbletile/words/server/game.ts';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { csvLine } from '../csv-line.ts';
import { compareSpelling, marksOfRound, nextWords, readNames, recordOf } from './index.ts';
import { inOrderMet, spellingTiles, type Mark } from './index.ts';

const word = fc.stringMatching(/^[A-F]{3,12}$/);

test.each([
  ['FREND', 'FRIEND', 'F R _I E N D'],
  ['UNTILL', 'UNTIL', 'U N T I L_ L'],
  ['FREIND', 'FRIEND', 'F R EI IE N D'],
  ['ELEVE', 'ÉLÈVE', 'EÉ L EÈ V E'],
  ['ECOLE', "L'ÉCOLE", "_L _' EÉ C O L E"],
])('%s is set against %s as %s', (spelling, right, columns) => {
  const shown = compareSpelling(spelling, right).map(({ given = '_', wanted = '_' }) =>
    given === wanted ? given : given + wanted,
  );
  expect(shown.join(' ')).toBe(columns);
});

test('a comparison has every letter of both spellings, in order', () => {
  fc.assert(
    fc.property(word, word, (spelling, right) => {
      const columns = compareSpelling(spelling, right);
      expect(columns.map(({ given }) => given).join('')).toBe(spelling);
      expect(columns.map(({ wanted }) => wanted).join('')).toBe(right);
    }),
  );
});

test('whatever she misses, rounds are short, reach the whole list, and end when she has it all', () => {
  const lists = fc.uniqueArray(word, { minLength: 1, maxLength: 30 });
  fc.assert(
    fc.property(lists, lists, fc.nat(), (list, past, seed) => {
      const random = seededRandom(seed);
      const rounds: { marks: Mark[] }[] = [];
      const next = (): string[] => nextWords({ list, mode: 'tiles' }, inOrderMet(rounds), past);
      for (let words = next(); words.length > 0; words = next()) {
        expect(words.length).toBeLessThanOrEqual(5);
        expect(new Set(words).size).toBe(words.length);
        // She gets nothing right until she has met every word.
        const learning = list.every((one) => recordOf(rounds).has(one));
        expect(learning || rounds.length < list.length).toBe(true);
        rounds.push({
          marks: words.map((one) => ({ word: one, known: learning && random.below(3) > 0 })),
        });
      }
      const record = recordOf(rounds);
      expect([...record.values()].every(({ state }) => state === 'known')).toBe(true);
      expect(record.size - list.length).toBeLessThanOrEqual(3);
    }),
    { numRuns: 30 },
  );
});

const AZ = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

test.each([
  [['SAID'], 'en', false, AZ],
  [['CHAT'], 'fr', false, AZ],
  [['ÉLÈVE', 'NOËL'], 'fr', true, `${AZ}ÀÂÇÉÈÊÎÔË`],
  [["THEY'RE"], 'en', true, `${AZ}'- `],
  [['MORZE', 'ŻABA'], 'pl', true, `${AZ}ĄĆĘŁŃÓŚŹŻ`],
  [['ספר'], 'he', true, 'אבגדהוזחטיכךלמםנןסעפףצץקרשת'],
  [['ДОМ'], 'ru', true, 'АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ'],
])('%j in %s is spelt from its whole alphabet', (words, language, exactLetters, tiles) => {
  expect(spellingTiles(words, { language, exactLetters })).toBe(tiles);
});

/** A number is that many draws, and `scored FORM` an event. */
function marksAfter(list: string[], deck: string, ...played: (number | string)[]): Mark[] {
  const events = played.flatMap((step) => {
    if (typeof step === 'number') return Array<object>(step).fill({ type: 'drew', seat: 0 });
    const [type, spelt] = step.split(' ');
    return { type, word: spelt, seat: 0 };
  });
  const steps = [{ events: [{ type: 'dealt', deck }, ...events] }];
  const replay = { options: { list, tiles: 98 }, match: 1, seats: [{}], steps };
  return marksOfRound(replay as unknown as WordsReplay)[0]!;
}

const missed = (one: string, ...wrong: string[]): Mark =>
  wrong.length > 0 ? { word: one, known: false, wrong } : { word: one, known: false };

test.each<[(number | string)[], Mark[]]>([
  [[], []],
  [[3], []],
  [[4], [missed('FROM')]],
  [[4, 'scored FROM', 2], [{ word: 'FROM', known: true }]],
  [[3, 'kept FRO', 1, 'scored FROM'], [{ word: 'FROM', known: true }]],
  [[4, 'scored FORM'], [missed('FROM', 'FORM')]],
  [
    [4, 'discarded MROF', 6, 'scored LAD'],
    [missed('FROM', 'MROF'), missed('ISLAND')],
  ],
  [
    [10, 'discarded ILSAND', 'discarded F'],
    [missed('FROM'), missed('ISLAND', 'ILSAND')],
  ],
])('in the tile game, %j is marked %j', (played, marks) => {
  expect(marksAfter(['ISLAND', 'FROM'], 'ROFMLASNID', ...played)).toEqual(marks);
});

test('at any difficulty, no word is reached before a draw, and every word after the last', () => {
  const game = wordsGame(builtInLexicons());
  const lists = fc.uniqueArray(word, { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(lists, fc.constantFrom(...DIFFICULTIES), fc.nat(), (list, difficulty, seed) => {
      const options = { ...RELAXED, list, difficulty, showList: true, tiles: 98 };
      const deck = game.choose!(options, 0, seededRandom(seed))!.content;
      expect(marksAfter(list, deck)).toEqual([]);
      const reached = marksAfter(list, deck, deck.length).map((mark) => mark.word);
      expect(reached.sort()).toEqual([...list].sort());
    }),
    { numRuns: 30 },
  );
});

test.each([
  ['1. Amira\r\n2) Ben T\n\n- Zoë,\n', ['Amira', 'Ben T', 'Zoë']],
  ['Amira, Ben; Mary Jane', ['Amira', 'Ben', 'Mary Jane']],
  ['1\tAmira\tK\n2\tBen\tT', ['Amira K', 'Ben T']],
])('the register %j has the names %j', (text, names) => {
  expect(readNames(text)).toEqual(names);
});

test('a spreadsheet gets text as text, and a date as a date', () => {
  expect(csvLine(['=Sam', '2030-03-04', "'TIS", 3], 'comma')).toBe(
    `"'=Sam","2030-03-04","'TIS",3\r\n`,
  );
});
