import type { UnknownRules } from '@tumbletile/engine';
import { refuse, type Refusal } from '@tumbletile/protocol';

export const UNAVAILABLE = refuse(
  'unavailable',
  'The server cannot reach its storage just now. Try again in a moment.',
);
export const NO_ROOM = refuse(
  'room-not-found',
  'There is no room with that code. Check it, or ask for a new link.',
);
export const INTERNAL_ERROR = refuse(
  'internal-error',
  'Something went wrong on the server, and nothing was changed.',
);

export function unknownRules({ message }: UnknownRules): Refusal {
  return refuse('unknown-rules', message);
}
