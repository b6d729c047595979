import { expect, test } from 'vitest';
import { loadAccepted, loadCommon } from './built-in.ts';
import { SLURS } from './exclusions.ts';

const accepted = loadAccepted();
const common = loadCommon();

test.each([
  'SELFIE',
  'EMOJI',
  'PAWN',
  'COLOUR',
  'COLOR',
  'APP',
  'ZAX',
  'ARVO',
  'ASSORTED',
  'COCKPIT',
  'SPICES',
  'SPIKES',
  'RACCOON',
])('%s is accepted', (word) => expect(accepted.has(word)).toBe(true));

test('WHAL and UZZL can become words, and WHL cannot', () => {
  expect(['WHAL', 'UZZL', 'WHL'].map(accepted.canBecome)).toEqual([true, true, false]);
});

test('neither list holds a slur', () => {
  expect([...SLURS].filter((slur) => accepted.has(slur) || common.has(slur))).toEqual([]);
});

test('the common words are accepted words, without the rare, the local and the crude', () => {
  expect([...common.words()].filter((word) => !accepted.has(word))).toEqual([]);
  expect(['WHALE', 'COLOUR', 'ZAX', 'AVO', 'SHIT'].filter(common.has)).toEqual(['WHALE', 'COLOUR']);
});
