export { awaitedOf, type Awaited } from './awaited.ts';
export { handleCommand, PUT_OUT, type RoomCommand } from './commands.ts';
export { allowsChat } from './configuring.ts';
export { deadlineOf, matchDeadline, resume } from './deadline.ts';
export { unchanged, type PresenceLookup, type Context, type Decision } from './decision.ts';
export { isLeisurely } from './leisurely.ts';
export { markMatch, reset } from './matches.ts';
export { move } from './moves.ts';
export { chooseGame, firstEntry, type NewRoom } from './new-room.ts';
export { replayOf } from './replay-of.ts';
export { advance, phaseOf, roomFrom, type Entry, type Room } from './room.ts';
export { screenName, whyClosed } from './seating.ts';
export {
  isMember,
  isPutOut,
  membersOf,
  mergedId,
  seatsOf,
  type Deal,
  type GuestId,
  type Table,
} from './table.ts';
export { botMoveAt, dueAt, runDue } from './timed-actions.ts';
export { partUpdate, viewerOf, wholeUpdate } from './updates.ts';
