import { expect, test } from 'vitest';
import * as z from 'zod';
import { commandSchema } from './command.ts';
import { parse } from './parse.ts';

const schema = z
  .strictObject({
    seconds: z.int().min(5).max(300),
    name: z.string().max(3),
    overshoot: z.enum(['bounce', 'stay']),
    seats: z.array(z.object({ bot: z.boolean() })).min(1),
    hash: z.string().regex(/^\d+$/, 'must be digits'),
    nonce: z.string().regex(/^\d+$/, 'A nonce is digits.'),
  })
  .partial();

test.each([
  { input: null, message: 'The options must be an object.' },
  { input: { colour: 'red' }, message: 'The options cannot have "colour".' },
  { input: { seconds: 4 }, message: '"seconds" must be at least 5.' },
  { input: { seconds: 301 }, message: '"seconds" must be at most 300.' },
  { input: { seconds: 7.5 }, message: '"seconds" must be a whole number.' },
  { input: { seconds: '7' }, message: '"seconds" must be a number.' },
  { input: { name: 'Annabel' }, message: '"name" must be at most 3 characters long.' },
  { input: { overshoot: 'fly' }, message: '"overshoot" must be "bounce" or "stay".' },
  { input: { seats: [{ bot: 1 }] }, message: '"seats.0.bot" must be true or false.' },
  { input: { hash: 'x' }, message: '"hash" must be digits.' },
  { input: { nonce: 'x' }, message: 'A nonce is digits.' },
])('$input is refused with: $message', ({ input, message }) => {
  expect(parse(schema, input, 'The options')).toMatchObject({
    ok: false,
    code: 'bad-request',
    message,
  });
});

test.each([
  [{ type: 'sit', name: ' ' }, 'input.name.blank', {}],
  [{ type: 'chat', text: 'x'.repeat(201) }, 'input.chat.too-long', { most: 200 }],
  [{ type: 'leave', player: -1 }, 'input.too-small', { field: '"player"', least: 0 }],
  [{ type: 'sync' }, 'input.invalid', { field: '"seq"', detail: 'must be a number' }],
])('a refusal has a reason and its values, case %#', (command, reason, params) => {
  expect(parse(commandSchema, command)).toMatchObject({ reason, params });
});

test('an unknown command is told the known ones', () => {
  expect(parse(commandSchema, { type: 'dance' })).toMatchObject({
    message: expect.stringMatching(/^"type" must be "move", "sync", .* or "attention"\.$/),
  });
});

test('a refusal stays short, however long the input that it quotes', () => {
  expect(parse(schema, { ['x'.repeat(10_000)]: 1 })).toHaveProperty('message.length', 300);
});
