import { expect, test } from 'vitest';
import { matchPattern } from './pattern.ts';

test.each([
  { pattern: '', path: '', parts: {} },
  { pattern: 'r/:code', path: 'r/k7m%202px', parts: { code: 'k7m 2px' } },
  { pattern: 'r/:code', path: 'r/%E0', parts: { code: '%E0' } },
  { pattern: 'r/:code', path: 'r/K7M2PX/tv', parts: null },
  { pattern: 'rules', path: 'settings', parts: null },
])('"$path" against "$pattern" gives $parts', ({ pattern, path, parts }) => {
  expect(matchPattern(pattern, path)).toEqual(parts);
});
