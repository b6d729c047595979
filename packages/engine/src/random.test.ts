import { createHash, createHmac } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commitmentTo, portableHmac } from './hashes.ts';
import { fairRandom, sample, seededRandom } from './random.ts';

const secret = 'ab'.repeat(32);
const seed = { secret, nonces: ['01', '', 'ff'] };

test('the portable hashes agree with Node’s', () => {
  const key = Buffer.from(secret, 'hex');
  expect(portableHmac(secret, '01,,ff:7')).toBe(
    createHmac('sha256', key).update('01,,ff:7').digest().readUInt32BE(),
  );
  expect(commitmentTo(secret, 'DECK')).toBe(
    createHash('sha256').update(key).update('DECK').digest('hex'),
  );
});

test('a value that would favour the low faces is passed over', () => {
  const messages: string[] = [];
  const values = [2 ** 32 - 4, 2 ** 32 - 5];
  const random = fairRandom((_, message) => values[messages.push(message) - 1]!, seed, 7);
  expect(random.below(6)).toBe(5);
  expect([messages, random.counter]).toEqual([['01,,ff:7', '01,,ff:8'], 9]);
});

test('every nonce changes the dice, and so does whose it is', () => {
  const dice = (nonces: string[]) => {
    const random = fairRandom(portableHmac, { secret, nonces });
    return Array.from({ length: 20 }, () => random.below(6)).join('');
  };
  expect(
    new Set(
      [
        ['1', '2'],
        ['1', '3'],
        ['0', '2'],
        ['2', '1'],
        ['12', ''],
      ].map(dice),
    ).size,
  ).toBe(5);
});

test.each([
  ['fair', () => fairRandom(portableHmac, seed)],
  ['seeded', () => seededRandom(1)],
])('%s dice pass a chi-squared test', (_, create) => {
  const random = create();
  const counts = [0, 0, 0, 0, 0, 0];
  for (let thrown = 0; thrown < 6000; thrown++) counts[random.below(6)]!++;
  expect(counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0)).toBeLessThan(15.09);
});

test('a sample of everything is a permutation', () => {
  fc.assert(
    fc.property(fc.array(fc.nat()), fc.integer(), (items, from) => {
      expect(sample(items, items.length, seededRandom(from)).sort()).toEqual(items.toSorted());
    }),
  );
});
