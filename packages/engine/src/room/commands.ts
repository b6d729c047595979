import type { Command } from '@tumbletile/protocol';
import { refuse } from '../messages/index.ts';
import { changeSettings, configure } from './configuring.ts';
import type { Context, Decision } from './decision.ts';
import { passHost } from './host-role.ts';
import { forgetPlayer, giveSeat, handToBot, leave, putOut, remove } from './leaving.ts';
import { lastCall, rematch, start, stop } from './matches.ts';
import { merge } from './merging.ts';
import { move } from './moves.ts';
import type { Room } from './room.ts';
import { addBot, rename, sit } from './seating.ts';
import { isPutOut, type GuestId } from './table.ts';

/** The commands that can change what is stored. */
export type RoomCommand = Exclude<
  Command,
  { type: 'sync' | 'chat' | 'emote' | 'introduce' | 'attention' }
>;

type HostCommand = Exclude<
  RoomCommand,
  { type: 'move' | 'sit' | 'rematch' | 'leave' | 'last-call' }
>;

export const PUT_OUT = refuse('forbidden', 'room.put-out');

/** What comes of a guest's command. It changes nothing: the caller stores the entry, if there is one. */
export function handleCommand(
  room: Room,
  guest: GuestId,
  command: RoomCommand,
  context: Context,
): Decision {
  if (isPutOut(room.table, guest)) return PUT_OUT;
  switch (command.type) {
    case 'move':
      return move(room, { guest }, command, context);
    case 'sit':
      return sit(room, guest, command, context);
    case 'rematch':
      return rematch(room, guest, command, context);
    case 'leave':
      return leave(room, guest, command, context);
    case 'last-call':
      return lastCall(room, guest, context);
    default:
      if (guest === room.table.host || renamesOwnSeat(room, guest, command))
        return handleHostCommand(room, command, context);
      return refuse('not-host', 'room.host-only');
  }
}

function renamesOwnSeat({ table, format }: Room, guest: GuestId, command: HostCommand): boolean {
  if (command.type !== 'rename' || format.supervised) return false;
  return table.seats.some((player) => player.id === command.player && player.guest === guest);
}

function handleHostCommand(room: Room, command: HostCommand, context: Context): Decision {
  switch (command.type) {
    case 'start':
      return start(room, context);
    case 'stop':
      return room.format.supervised ? stop(room, context) : refuse('forbidden', 'room.cannot-stop');
    case 'add-bot':
      return addBot(room, command, context);
    case 'configure':
      return configure(room, command, context);
    case 'settings':
      return changeSettings(room, command, context);
    case 'put-out':
      return putOut(room, command, context);
    case 'merge':
      return merge(room, command, context);
  }

  const player = room.table.seats.find(({ id, left }) => id === command.player && !left);
  if (!player) {
    const forget = command.type === 'remove' && command.forget && room.format.supervised;
    return forget && command.player < room.table.nextPlayer
      ? forgetPlayer(room, command.player, context)
      : refuse('not-found', 'room.player-gone');
  }
  switch (command.type) {
    case 'rename':
      return rename(room, player, command.name, context);
    case 'remove':
      return remove(room, player, command.forget ?? false, context);
    case 'pass-host':
      return passHost(room, player, context);
    case 'hand-to-bot':
      return handToBot(room, player, context);
    case 'give-seat':
      return giveSeat(room, player, command, context);
  }
}
