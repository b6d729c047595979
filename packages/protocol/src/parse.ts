import type { ZodType, core } from 'zod';
import { refuse, type Refusal } from './refusal.ts';

const LONGEST_MESSAGE = 300;

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
};
const UNITS: Record<string, string> = { string: ' characters long', array: ' items long' };

function oneOf(values: readonly unknown[]): string {
  const quoted = values.map((value) => JSON.stringify(value));
  return `must be ${new Intl.ListFormat('en', { type: 'disjunction' }).format(quoted)}`;
}

/** What is wrong, to follow the name of the field. */
function complaint(issue: core.$ZodIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${KINDS[issue.expected] ?? 'given'}`;
    case 'too_small':
      return `must be at least ${issue.minimum}${UNITS[issue.origin] ?? ''}`;
    case 'too_big':
      return `must be at most ${issue.maximum}${UNITS[issue.origin] ?? ''}`;
    case 'invalid_value':
      return oneOf(issue.values);
    case 'invalid_union':
      return 'options' in issue && issue.options ? oneOf(issue.options) : 'is of no known kind';
    case 'unrecognized_keys':
      return `cannot have ${JSON.stringify(issue.keys[0])}`;
    default:
      return issue.message;
  }
}

/**
 * Reads input from outside. A refusal names the first field that is wrong, and how. A schema's own
 * message stands alone if it is a sentence, and otherwise follows the field's name.
 */
export function parse<Value>(
  schema: ZodType<Value>,
  input: unknown,
  name = 'The request',
): Value | Refusal {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const [issue] = result.error.issues as [core.$ZodIssue];
  const subject = issue.path.length > 0 ? `"${issue.path.join('.')}"` : name;
  const sentence = issue.message.endsWith('.') ? issue.message : `${subject} ${complaint(issue)}.`;
  return refuse('bad-request', sentence.slice(0, LONGEST_MESSAGE));
}
