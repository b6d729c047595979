import {
  markFields,
  type AnyEvent,
  type Countdown,
  type PartUpdate,
  type RoomState,
  type TimedOut,
  type WholeUpdate,
} from '@tumbletile/protocol';
import { jsonEqual } from '../equal.ts';
import type { Viewer } from '../game.ts';
import type { Stack } from '../linked-stack.ts';
import type { Step } from '../replay.ts';
import { allowsChat } from './configuring.ts';
import { deadlineOf, type Deadline } from './deadline.ts';
import { graceLeft, isLeisurely } from './leisurely.ts';
import { phaseOf, type Room } from './room.ts';
import { seatsOf, type GuestId } from './table.ts';

type PlayFields = Pick<RoomState, 'moves' | 'waitingOn' | 'view' | 'result'>;
type TableFields = Omit<RoomState, keyof PlayFields | 'seq' | 'clock' | 'graceMs'>;

export function viewerOf({ table }: Room, guest: GuestId | null): Viewer {
  return { seats: seatsOf(table, guest), host: guest === table.host };
}

/** Everything that this viewer may know, built up from nothing. */
export function wholeUpdate(room: Room, viewer: Viewer, now: number): WholeUpdate {
  return {
    whole: true,
    seq: room.seq,
    ...tableFields(room, viewer),
    ...playFields(room, viewer),
    clock: countdown(deadlineOf(room), now),
    ...(isLeisurely(room) && { graceMs: graceLeft(room, now) }),
    events: eventsSince(null, room, viewer),
  };
}

/** What has changed between two moments of one match, for a viewer who was `before` and is `after`. */
export function partUpdate(
  from: Room,
  to: Room,
  before: Viewer,
  after: Viewer,
  now: number,
): PartUpdate {
  const update: PartUpdate = {
    seq: to.seq,
    events: eventsSince(from.play?.steps ?? null, to, after),
  };
  if (from.table !== to.table)
    addChanges(update, tableFields(from, before), tableFields(to, after));
  addChanges(update, playFields(from, before), playFields(to, after));
  const deadline = deadlineOf(to);
  if (!jsonEqual(deadlineOf(from), deadline)) update.clock = countdown(deadline, now);
  if (isLeisurely(from) || isLeisurely(to)) update.graceMs = graceLeft(to, now);
  return update;
}

function addChanges<Fields extends object>(
  update: Partial<Fields>,
  before: Fields,
  after: Fields,
): void {
  for (const field in after)
    if (!jsonEqual(before[field], after[field])) update[field] = after[field];
}

function countdown(deadline: Deadline | null, now: number): Countdown | null {
  return (
    deadline && {
      kind: deadline.kind,
      seconds: deadline.seconds,
      msLeft: Math.max(0, deadline.at - now),
    }
  );
}

function tableFields(room: Room, viewer: Viewer): TableFields {
  const { table, game, format } = room;
  const { start, finish } = table;
  const { supervised, minSeats, maxSeats } = format;
  return {
    game: game.id,
    options: game.secrets ? game.secrets.options(table.options, viewer) : table.options,
    phase: phaseOf(room),
    match: table.match,
    seats: table.seats.map(({ id, name, bot, guest, left, removed, ready, wins }) => {
      const standIn = bot !== null && guest !== null;
      return { player: id, name, bot, standIn, left, ...(removed && { removed }), ready, wins };
    }),
    benched: table.benched.map(({ id, name, guest }) => {
      const mine = viewer.seats.some((seat) => table.seats[seat]?.guest === guest);
      return { player: id, name, mine };
    }),
    hostSeats: seatsOf(table, table.host),
    you: { seats: [...viewer.seats], host: viewer.host },
    settings: {
      locked: table.locked,
      chat: allowsChat(room),
      leisurely: isLeisurely(room),
      public: table.public,
      supervised,
      minSeats,
      maxSeats,
      sharedDevice: format.sharedDevice && !table.public,
      forfeits: game.forfeit !== undefined,
    },
    commitment: table.secret.commitment,
    secret: finish ? table.secret.value : null,
    nextCommitment: finish?.nextSecret.commitment ?? null,
    deal: (start?.deal ?? table.preset)?.label ?? null,
    dealCommitment: start?.deal?.commitment ?? null,
    marks: table.marks,
    ...markFields(table.marks),
    replay: finish && (viewer.host || !format.privateReplays) ? finish.replay : null,
  };
}

function playFields({ table, game, play }: Room, viewer: Viewer): PlayFields {
  const moves = play?.moves ?? [];
  return {
    moves:
      moves.length === table.seats.length ? moves : table.seats.map((_, seat) => moves[seat] ?? 0),
    waitingOn: play?.status.waitingOn ?? [],
    view: play && game.view(play.state, viewer, table.match - 1),
    result: play?.status.result ?? null,
  };
}

function eventsSince(known: Stack<Step>, { play, game }: Room, viewer: Viewer): AnyEvent[] {
  const newestFirst: AnyEvent[] = [];
  for (let cell = play?.steps; cell && cell !== known; cell = cell.rest) {
    const step = cell.top;
    for (const event of step.events.toReversed()) {
      const seen = game.secrets ? game.secrets.event(play?.state, event, viewer) : event;
      if (seen) newestFirst.push(seen);
    }
    if (step.type === 'move' && step.by === 'clock') {
      const timedOut: TimedOut = { type: 'timed-out', seat: step.seat };
      newestFirst.push(timedOut);
    }
  }
  return newestFirst.reverse();
}
