import { refuse } from '@tumbletile/protocol';

export const UNAVAILABLE = refuse(
  'unavailable',
  'The server cannot reach its storage just now. Try again in a moment.',
);
export const NO_ROOM = refuse(
  'room-not-found',
  'There is no room with that code. Check it, or ask for a new link.',
);
export const NO_GUEST = refuse(
  'unauthorized',
  'This needs a guest token that the server knows. POST /api/guests gives one.',
);
export const OUR_FAULT = refuse(
  'internal-error',
  'Something went wrong on the server, and nothing was changed.',
);
