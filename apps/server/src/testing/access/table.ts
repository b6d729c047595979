// Who may do what on a private server. Every route and every socket command has a line.
import type { RefusalCode } from '@tumbletile/protocol';

/**
 * In the order of the table's columns. The stranger is a guest with every link and no passphrase.
 * The owner has given the passphrase, made everything, teaches the pupil and hosts the rooms.
 */
export const CALLERS = ['no token', 'stranger', 'pupil', 'admin', 'owner'] as const;
export type Caller = (typeof CALLERS)[number];

export type Outcome = 'ok' | RefusalCode;
type Line = [Outcome, Outcome, Outcome, Outcome, Outcome];

const EVERYONE: Line = ['ok', 'ok', 'ok', 'ok', 'ok'];
const GUESTS: Line = ['unauthorized', 'ok', 'ok', 'unauthorized', 'ok'];
const NOT_PUPILS: Line = ['unauthorized', 'ok', 'forbidden', 'unauthorized', 'ok'];
const STARTING: Line = ['unauthorized', 'passphrase-needed', 'forbidden', 'unauthorized', 'ok'];
const OWNER: Line = ['unauthorized', 'forbidden', 'forbidden', 'unauthorized', 'ok'];
/** A stranger is not even told that the class exists. */
const TEACHER: Line = ['unauthorized', 'not-found', 'forbidden', 'unauthorized', 'ok'];
const PUPIL: Line = ['unauthorized', 'forbidden', 'ok', 'unauthorized', 'forbidden'];
const HOST: Line = ['unauthorized', 'not-host', 'not-host', 'unauthorized', 'ok'];
const SEATED: Line = ['unauthorized', 'not-your-seat', 'not-your-seat', 'unauthorized', 'ok'];
const ADMIN: Line = ['unauthorized', 'forbidden', 'forbidden', 'ok', 'forbidden'];
const ADMITTED: Line = [
  'passphrase-needed',
  'passphrase-needed',
  'passphrase-needed',
  'passphrase-needed',
  'ok',
];

/** They are called in this order, so what deletes something comes after all that needs it. */
export const ROUTES: Record<string, Line> = {
  'GET /healthz': EVERYONE,
  'GET /readyz': EVERYONE,
  'GET /api/server': EVERYONE,
  'GET /api/openapi.json': EVERYONE,
  'GET /api/words/:word': EVERYONE,

  'POST /api/guests': EVERYONE,
  'GET /api/me': GUESTS,
  'POST /api/me/passphrase': NOT_PUPILS,
  'POST /api/me/transfers': NOT_PUPILS,
  'POST /api/transfers/claim': EVERYONE,
  'POST /api/me/recovery-key': NOT_PUPILS,
  'POST /api/recoveries/owner': EVERYONE,
  'POST /api/recoveries': EVERYONE,
  'PUT /api/device': NOT_PUPILS,
  'GET /api/device': EVERYONE,
  'DELETE /api/device': EVERYONE,
  'GET /api/me/devices': NOT_PUPILS,
  'GET /api/push': EVERYONE,
  'POST /api/me/push': NOT_PUPILS,
  'DELETE /api/me/push': NOT_PUPILS,

  'POST /api/rooms': STARTING,
  'POST /api/quick-match': STARTING,
  'GET /api/rooms/:code': EVERYONE,
  'GET /api/rooms/:code/replay': EVERYONE,
  'POST /api/rooms/:code/hint': SEATED,
  'GET /api/replays/:id': EVERYONE,
  'GET /api/replays/:id/review': EVERYONE,
  'GET /api/replays/:id/verdict': EVERYONE,

  'GET /api/dailies': EVERYONE,
  'GET /api/dailies/:date': ADMITTED,
  'POST /api/dailies/:date/play': STARTING,
  'POST /api/replays/:id/challenges': STARTING,
  'POST /api/challenges/:id': NOT_PUPILS,
  'GET /api/challenges/:id': EVERYONE,
  'GET /api/challenges': NOT_PUPILS,
  'POST /api/groups': STARTING,
  'POST /api/groups/:id/invitation': EVERYONE,
  'POST /api/groups/:id/members': NOT_PUPILS,
  'GET /api/groups': NOT_PUPILS,
  'GET /api/groups/:id': OWNER,
  'POST /api/groups/:id/invite': OWNER,
  'DELETE /api/groups/:id/members/:member': OWNER,

  'POST /api/lists': STARTING,
  'GET /api/lists': NOT_PUPILS,
  'GET /api/lists/:id': EVERYONE,
  'PUT /api/lists/:id': OWNER,
  'DELETE /api/lists/:id': OWNER,
  'GET /api/rooms/:code/results': HOST,
  'GET /api/rooms/:code/results.csv': HOST,
  'DELETE /api/rooms/:code/results': HOST,

  'POST /api/pupils/claim': EVERYONE,
  'GET /api/pupil': PUPIL,
  'GET /api/pupil/rooms/:code': PUPIL,
  'POST /api/assignments/:id/play': PUPIL,
  'POST /api/assignments/:id/answers': PUPIL,
  'POST /api/classes': STARTING,
  'GET /api/classes': NOT_PUPILS,
  'GET /api/classes/:id': TEACHER,
  'PATCH /api/classes/:id': TEACHER,
  'GET /api/classes/:id/progress': TEACHER,
  'GET /api/classes/:id/term': TEACHER,
  'POST /api/classes/:id/pupils': TEACHER,
  'PATCH /api/classes/:id/pupils/:pupil': TEACHER,
  'POST /api/classes/:id/pupils/:pupil/card': TEACHER,
  'DELETE /api/classes/:id/pupils/:pupil': TEACHER,
  'POST /api/classes/:id/invite': TEACHER,
  'POST /api/classes/:id/colleagues': NOT_PUPILS,
  'DELETE /api/classes/:id/colleagues': TEACHER,
  'POST /api/classes/:id/assignments': TEACHER,
  'PATCH /api/classes/:id/assignments/:assignment': TEACHER,
  'DELETE /api/classes/:id/assignments/:assignment': TEACHER,
  'DELETE /api/classes/:id': TEACHER,

  'GET /api/admin/overview': ADMIN,
  'GET /api/admin/matches': ADMIN,
  'GET /api/admin/rooms': ADMIN,
  'DELETE /api/admin/rooms/:code': ADMIN,
  'PUT /api/admin/notice': ADMIN,
  'DELETE /api/admin/notice': ADMIN,
  'GET /api/admin/items': ADMIN,
  'GET /api/admin/items/:kind': ADMIN,
  'DELETE /api/admin/items/:kind/:id': ADMIN,
  'DELETE /api/admin/guests/:id': ADMIN,

  'DELETE /api/me/devices/:id': NOT_PUPILS,
  'DELETE /api/me': NOT_PUPILS,
};

/** For those with no guest's token, it is the connection that is refused. */
export const COMMANDS: Record<string, Line> = {
  sync: GUESTS,
  sit: GUESTS,
  leave: GUESTS,
  chat: ['unauthorized', 'ok', 'chat-off', 'unauthorized', 'ok'],
  emote: GUESTS,
  introduce: GUESTS,
  attention: GUESTS,
  move: SEATED,
  rematch: SEATED,
  'last-call': SEATED,
  start: HOST,
  stop: HOST,
  'add-bot': HOST,
  configure: HOST,
  settings: HOST,
  remove: HOST,
  'put-out': HOST,
  'pass-host': HOST,
  merge: HOST,
  rename: HOST,
  'hand-to-bot': HOST,
  'give-seat': HOST,
};
