import { expect, test } from 'vitest';
import { compileCatalogue, pseudoCatalogue, PSEUDO_MARK } from '../tooling/index.ts';
import { bestLanguage, translator } from './index.ts';

const ARABIC = {
  tiles: '{n, plural, zero {صفر} one {واحد} two {اثنان} few {# قليل} many {# كثير} other {# غير}}',
  wins: 'فاز {name}',
  role: '{kind, select, host {المضيف} other {ضيف}}',
};

test.each([
  { tags: ['es-MX', 'en'], language: 'es' },
  { tags: ['pt-BR', 'FR-ca'], language: 'fr' },
  { tags: ['ja'], language: 'en' },
  { tags: ['constructor'], language: 'en' },
  { tags: [], language: 'en' },
])('a device set to $tags gets $language', ({ tags, language }) => {
  expect(bestLanguage(tags)).toBe(language);
});

test.each([
  { language: 'en', text: 'Ana, Ben and Cy: 12,345' },
  { language: 'de', text: 'Ana, Ben und Cy: 12.345' },
  { language: 'es', text: 'Ana, Ben y Cy: 12.345' },
] as const)('lists and numbers follow $language', ({ language, text }) => {
  const t = translator({ line: '{names}: {n, number}' }, language);
  expect(t('line', { names: ['Ana', 'Ben', 'Cy'], n: 12345 })).toBe(text);
});

test('Arabic has its six plurals, with the digits of the boards', () => {
  const t = translator(compileCatalogue(ARABIC, 'ar'), 'ar');
  expect([0, 1, 2, 3, 11, 100].map((n) => t('tiles', { n }))).toEqual([
    ...['صفر', 'واحد', 'اثنان'],
    ...['3 قليل', '11 كثير', '100 غير'],
  ]);
});

test('in Arabic a name is isolated, and a value that selects still does', () => {
  const t = translator(compileCatalogue(ARABIC, 'ar'), 'ar');
  expect(t('wins', { name: 'Ana 2' })).toBe('فاز \u2068Ana 2\u2069');
  expect(t('role', { kind: 'host' })).toBe('المضيف');
});

test('a parameter that looks like a tag or a placeholder stays text', () => {
  const t = translator({ line: 'Ask <who>{name}</who> now' }, 'en');
  const name = '<b>{name}</b>';
  expect(t.parts('line', { name })).toEqual(['Ask ', { tag: 'who', text: name }, ' now']);
  expect(t('line', { name })).toBe(`Ask ${name} now`);
});

test('a message without its parameter is a bug', () => {
  expect(() => translator({ line: 'Hello {name}' }, 'en')('line')).toThrow(/line lacks/);
});

test.each(['OK', 'Start', 'Every seat is taken. You can watch.'])(
  'the pseudo-language makes “%s” 40%% longer, and marks it',
  (english) => {
    const text = translator(pseudoCatalogue({ english }), 'en')('english');
    expect(text.slice(0, english.length + 1)).toBe(english + PSEUDO_MARK);
    expect(text).toHaveLength(Math.ceil(1.4 * english.length));
  },
);
