import type { ZodType, core } from 'zod';
import { refuse } from './messages/index.ts';
import { isRefusal, type Refusal } from './refusal.ts';

const LONGEST_MESSAGE = 300;
const LONGEST_FIELD = 100;

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
};

function oneOf(values: readonly unknown[]): string {
  const quoted = values.map((value) => JSON.stringify(value));
  return `must be ${new Intl.ListFormat('en', { type: 'disjunction' }).format(quoted)}`;
}

/** What is wrong, to follow the name of the field. Only a faulty program sends such input. */
function complaint(issue: core.$ZodIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${KINDS[issue.expected] ?? 'given'}`;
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

/** Lets a schema fail with a refusal of its own, which `parse` then gives. */
export function issueOf(refusal: Refusal): { code: 'custom'; message: string; params: Refusal } {
  return { code: 'custom', message: refusal.message, params: refusal };
}

function refusalFor(issue: core.$ZodIssue, name: string): Refusal {
  if (issue.code === 'custom' && isRefusal(issue.params)) return issue.params;
  if (issue.message.endsWith('.'))
    return refuse('bad-request', 'input.other', {
      detail: issue.message.slice(0, LONGEST_MESSAGE),
    });
  const field = issue.path.length > 0 ? `"${issue.path.join('.').slice(0, LONGEST_FIELD)}"` : name;
  if (issue.code === 'too_small') {
    const least = Number(issue.minimum);
    return refuse('bad-request', 'input.too-small', { field, kind: issue.origin, least });
  }
  if (issue.code === 'too_big') {
    const most = Number(issue.maximum);
    return refuse('bad-request', 'input.too-big', { field, kind: issue.origin, most });
  }
  const detail = complaint(issue).slice(0, LONGEST_MESSAGE - `${field} .`.length);
  return refuse('bad-request', 'input.invalid', { field, detail });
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
  return result.success ? result.data : refusalFor(result.error.issues[0] as core.$ZodIssue, name);
}
