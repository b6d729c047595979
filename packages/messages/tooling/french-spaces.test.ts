import { expect, test } from 'vitest';
import { translator } from '../src/index.ts';
import { compileCatalogue } from './compile.ts';

test('a line of French cannot break between a word and its punctuation', () => {
  const sources = { why: 'Pourquoi ?', rank: '« Bien » : {share, number, ::.0} !' };
  const t = translator(compileCatalogue(sources, 'fr'), 'fr');
  const shown = [t('why'), t('rank', { share: 2 })].join(' ');
  expect(shown.replaceAll('\u00a0', '~')).toBe('Pourquoi~? «~Bien~»~: 2,0~!');
});
