import { loadAccepted, loadCommon } from '@tumbletile/lexicon';
import { parse } from '@tumbletile/protocol';
import { expect, test } from 'vitest';
import { describe } from './describe.ts';
import { optionsSchema } from './schemas.ts';
import { tilesOf, valueOf } from './tiles.ts';

test.each(['es', 'fr'] as const)(
  'the %s set has 98 tiles, as its everyday words use them',
  (language) => {
    const tiles = tilesOf(language);
    const letters = [...loadCommon(language).words()].join('');
    const countOf = (tile: string): number => tiles.filter((each) => each === tile).length;
    expect(tiles).toHaveLength(98);
    for (const letter of new Set(letters)) {
      const due = (98 * (letters.split(letter).length - 1)) / letters.length;
      expect(Math.abs(countOf(letter) - due), letter).toBeLessThan(3);
    }
    for (const tile of new Set(tiles)) {
      expect(loadAccepted(language).canBecome(tile), tile).toBe(true);
      const cheaper = tiles.filter((other) => valueOf(other, language) < valueOf(tile, language));
      expect(cheaper.filter((other) => countOf(other) < countOf(tile))).toEqual([]);
    }
  },
);

test('a tile is worth what its language says, or 1 if the set lacks it', () => {
  expect([valueOf('Ñ', 'es'), valueOf('Ñ'), valueOf("É'- Ж", 'fr')]).toEqual([8, 1, 5]);
  expect(['WHALE', 'QUIZ', 'whale?'].map(valueOf)).toEqual([11, 22, 0]);
});

test.each([
  { given: { list: ['niño', 'árbol'] }, list: ['NINO', 'ARBOL'] },
  { given: { list: ['niño', 'nin\u0303o', 'árbol'], language: 'es' }, list: ['NIÑO', 'ARBOL'] },
  { given: { list: ['élève', 'cœur'], language: 'fr' }, list: ['ELEVE', 'COEUR'] },
])('$given folds to $list', ({ given, list }) => {
  expect(parse(optionsSchema, given)).toMatchObject({ list });
});

test.each([
  [['élève', 'e\u0301le\u0300ve', 'ÉLÈVE'], ['ÉLÈVE']],
  [["l'école", 'l’école'], ["L'ÉCOLE"]],
  [
    ['schön', 'schon', 'Straße', 'STRAẞE'],
    ['SCHÖN', 'SCHON', 'STRAẞE'],
  ],
  [
    [' pomme\u00a0de  terre ', 'arc‑en-ciel', 'of'],
    ['POMME DE TERRE', 'ARC-EN-CIEL', 'OF'],
  ],
  [
    ['λόγος', 'ταΐζω', 'ёж', 'чай'],
    ['ΛΌΓΟΣ', 'ΤΑΐΖΩ', 'ЁЖ', 'ЧАЙ'],
  ],
])('with exactLetters, %j is %j, and stays so', (given, list) => {
  const options = parse(optionsSchema, { list: given, exactLetters: true });
  expect(options).toMatchObject({ list });
  expect(parse(optionsSchema, options)).toEqual(options);
});

test.each([
  ['किताब', 'script'],
  ['你好', 'script'],
  ['ภาษา', 'script'],
  ['𞤀𞤣𞤤', 'script'],
  [`e${'\u0301\u0316'.repeat(2 ** 17)}`, 'script'],
  ['a', 'short'],
  ['r2d2', 'digit'],
  ['why?', 'sign'],
  ["'-", 'sign'],
])('with exactLetters, entry %# is refused with its cause', (entry, flaw) => {
  const refusal = parse(optionsSchema, { list: ['whale', entry], exactLetters: true });
  expect(refusal).toMatchObject({ code: 'bad-request', params: { flaw } });
});

test.each([
  [{ listOnly: true }, '"listOnly" needs a list.'],
  [{ exactLetters: true }, '"exactLetters" needs a list.'],
  [{ language: 'de' }, '"language" must be "en", "es", or "fr".'],
])('%j is refused', (options, message) => {
  expect(parse(optionsSchema, options)).toMatchObject({ code: 'bad-request', message });
});

test('options that name none of these gain no field', () => {
  const classic = { tiles: 30, preview: 0, freeDiscard: false, takeBack: false };
  expect(parse(optionsSchema, {})).toStrictEqual(classic);
});

test('the log names a tile that cannot be seen', () => {
  const drew = describe({ type: 'drew', tile: ' ', seat: 0 }, { names: [], you: 0 });
  expect(drew).toEqual(['You drew a space.']);
});
