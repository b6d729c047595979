import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DEFAULT_LIMITS, NO_RATE_LIMITS, type Quota } from './limits.ts';
import { Quotas } from './quotas.ts';

const MINUTE = 60_000;
const THINGS: Quota = { count: 2, minutes: 5, perDay: 3 };

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function take(quotas: Quotas, times: number, address = 'a') {
  const answers = [];
  while (answers.length < times)
    answers.push((await quotas.take(THINGS, address))?.message ?? 'ok');
  return answers;
}

test('a feature’s quota holds for a few minutes and for a day, for each address', async () => {
  const quotas = new Quotas(DEFAULT_LIMITS.perAddress);
  expect(await take(quotas, 3)).toEqual([
    'ok',
    'ok',
    'Too many requests from your address. Try again in 300 s.',
  ]);
  vi.advanceTimersByTime(5 * MINUTE);
  expect(await take(quotas, 2)).toEqual(['ok', expect.stringMatching(/in 24 h/)]);
  expect(await take(quotas, 1, 'b')).toEqual(['ok']);
});

test('it is lifted with the others', async () => {
  expect(new Set(await take(new Quotas(NO_RATE_LIMITS.perAddress), 5))).toEqual(new Set(['ok']));
});

test('a clock that is set back makes no one wait longer', async () => {
  const quotas = new Quotas(DEFAULT_LIMITS.perAddress);
  await take(quotas, 2);
  vi.setSystemTime(Date.now() - 60 * MINUTE);
  expect(await take(quotas, 1)).toEqual([expect.stringMatching(/in 300 s/)]);
  vi.advanceTimersByTime(5 * MINUTE);
  expect(await take(quotas, 1)).toEqual(['ok']);
});
