import { expect, test } from 'vitest';
import { drawKey, readKey } from './key.ts';

test.each([
  ['K7M2-PX4C-9DWH', 'K7M2-PX4C-9DWH'],
  [' k7m2 px4c\n9dwh ', 'K7M2-PX4C-9DWH'],
  ['k7m–2px—4c9dwh', 'K7M2-PX4C-9DWH'],
  ['\u2068Ｋ7M2PX4C9DWH\u2069', 'K7M2-PX4C-9DWH'],
  ['K7M2-PX4C-9DW', null],
  ['K7M2-PX4C-9DWH-K7M2', null],
  ['K7M2-PX4C-9DW!', null],
])('%j is read as %s', (typed, key) => {
  expect(readKey(typed, 3)).toBe(key);
});

test('a group that spells something crude is drawn again', () => {
  // In the alphabet, these are KKKC, CDFH and JKMN.
  const draws = [5, 5, 5, 0, 0, 1, 2, 3, 4, 5, 6, 7];
  expect(drawKey(2, () => draws.shift() ?? 0)).toBe('CDFH-JKMN');
});
