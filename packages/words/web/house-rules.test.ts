import { expect, test } from 'vitest';
import { optionsSchema, RELAXED } from '../rules/index.ts';
import { completed, describeOptions, styleOf } from './house-rules.ts';

test.each([{}, { tiles: 50 }, { list: ['WHALE'] }, { takeBack: true }])(
  '%j is completed as the server completes it',
  (options) => {
    expect(completed(options)).toEqual(optionsSchema.parse(options));
  },
);

test.each([
  { options: {}, style: 'Classic', lines: [] },
  {
    options: RELAXED,
    style: 'Relaxed',
    lines: ['Next 3 tiles face up', 'Free discard', 'Take back'],
  },
  {
    options: { tiles: 20, preview: 98, matchSeconds: 90 },
    style: null,
    lines: ['20 tiles', 'Whole deck face up', '90 s on the clock'],
  },
])('$options reads as $lines', ({ options, style, lines }) => {
  expect(describeOptions(options)).toEqual(lines);
  expect(styleOf(completed(options))).toBe(style);
});
