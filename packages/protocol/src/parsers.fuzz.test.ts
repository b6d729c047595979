import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commandSchema } from './command.ts';
import { parse } from './parse.ts';
import { isRefusal } from './refusal.ts';
import { drawCode, readCode } from './room-code.ts';
import { cleanName, distinctName, graphemes, NAME_GRAPHEMES } from './text.ts';

const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string({ unit: 'grapheme', maxLength: 30 }),
);
const field = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.nat(5), fc.boolean(), anyText);
const command = fc.constantFrom(...commandSchema.options).chain(({ shape }) => {
  const fields = Object.fromEntries(Object.keys(shape).map((key) => [key, field]));
  return fc.record({ ...fields, type: fc.constant(shape.type.value) }, { requiredKeys: ['type'] });
});

test('a command is refused in one short sentence, or reads the same a second time', () => {
  fc.assert(
    fc.property(fc.oneof(command, command, fc.jsonValue()), (input) => {
      const read = parse(commandSchema, input, 'A command');
      if (isRefusal(read)) expect(read.message).toMatch(/^\P{Cc}{1,300}$/u);
      else expect(parse(commandSchema, read)).toEqual(read);
    }),
  );
});

test('a name is refused, or is short, safe to print and told apart from its twin', () => {
  fc.assert(
    fc.property(anyText, (raw) => {
      const name = cleanName(raw);
      if (isRefusal(name)) return;
      expect(graphemes(name).length).toBeLessThanOrEqual(NAME_GRAPHEMES);
      expect(name).not.toMatch(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/u);
      const twin = distinctName(name, [name]);
      expect(twin).not.toBe(name);
      expect(cleanName(twin)).toBe(twin);
    }),
  );
});

test('any text gives a well-formed code or none', () => {
  const texts = fc.oneof(anyText, fc.webUrl(), fc.stringMatching(/^(\/r\/)?[\w %-]{5,8}$/));
  fc.assert(
    fc.property(texts, (text) => {
      expect(readCode(text) ?? 'ABCDEF').toMatch(/^[A-Z\d]{6}$/);
    }),
  );
});

test('a code is found again, in either case, spaced, dashed or in a link', () => {
  const gap = fc.constantFrom('', ' ', '-', '–', '\u00a0');
  fc.assert(
    fc.property(
      fc.infiniteStream(fc.noBias(fc.nat(20))),
      gap,
      fc.webUrl(),
      (picks, between, url) => {
        const code = drawCode(() => picks.next().value);
        expect(readCode([...code.toLowerCase()].join(between))).toBe(code);
        expect(readCode(`${url}/r/${code}/tv`)).toBe(code);
      },
    ),
    { endOnFailure: true },
  );
});
