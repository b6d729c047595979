import type { ZodType } from 'zod';
import { refuse, type Refusal } from './refusal.ts';

const LONGEST_MESSAGE = 300;

/** Reads input from outside. A refusal names the first field that is wrong, and how. */
export function parse<Value>(schema: ZodType<Value>, input: unknown): Value | Refusal {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const { path = [], message = 'Invalid input' } = result.error.issues[0] ?? {};
  const isSentence = message.endsWith('.');
  const field = path.length > 0 && !isSentence ? `${path.join('.')}: ` : '';
  const sentence = `${field}${message}${isSentence ? '' : '.'}`;
  return refuse('bad-request', sentence.slice(0, LONGEST_MESSAGE));
}
