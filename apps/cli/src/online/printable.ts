import { withoutControls } from '@tumbletile/protocol';

/** A copy of what a server sent, with the control characters removed from every string. */
export function printable<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value), (_, part: unknown) =>
    typeof part === 'string' ? withoutControls(part) : part,
  ) as Value;
}
