import { isRefusal, type CommandOf } from '@tumbletile/protocol';
import { refuse } from '../messages/index.ts';
import { accept, change, type Context, type Decision } from './decision.ts';
import { nextLobby, reseat } from './lobby.ts';
import { chooseGame } from './new-room.ts';
import { phaseOf, type Room } from './room.ts';

export function configure(room: Room, command: CommandOf<'configure'>, context: Context): Decision {
  if (room.table.public || room.table.preset) return refuse('forbidden', 'room.game-fixed');
  if (phaseOf(room) === 'playing') return refuse('wrong-phase', 'room.change-between');
  const choice = chooseGame(context.games, command.game, command.options);
  if (isRefusal(choice)) return choice;

  const { game, options } = choice;
  const format = game.format(options);
  const { host, owner } = room.table;
  // A supervisor hosts for good, so a stand-in would take the room from its owner.
  if (format.supervised && !room.table.supervisor && owner !== null && owner !== host)
    return refuse('forbidden', 'room.stand-in');
  const supervisor = room.table.supervisor ?? host;
  const roles = format.supervised && { supervisor, host: supervisor, owner: supervisor };
  const lobby = { ...nextLobby(room.table, context), ...roles };
  const seating = reseat(lobby, format);
  if (seating.seats.length > format.maxSeats) {
    return refuse('room-full', 'room.too-many-seated', {
      most: format.maxSeats,
      seated: seating.seats.length,
    });
  }
  return accept(
    room,
    { at: context.now, whole: { ...lobby, ...seating, game: game.id, options } },
    context,
  );
}

export function allowsChat({ table, format }: Room): boolean {
  return table.chat && !table.public && format.chat;
}

export function changeSettings(
  room: Room,
  command: CommandOf<'settings'>,
  context: Context,
): Decision {
  const { table, format } = room;
  const { locked = table.locked, chat = table.chat, leisurely = table.leisurely } = command;
  if (command.chat && (table.public || !format.chat)) return refuse('chat-off', 'room.no-chat');
  if (locked !== table.locked && (table.public || table.preset))
    return refuse('forbidden', 'room.lock-fixed');
  if (command.leisurely && (table.public || table.preset || format.supervised))
    return refuse('forbidden', 'room.not-leisurely');
  const noClocks = leisurely && !table.leisurely && { lastCallAt: null, rematchCallAt: null };
  // A turn's clock that comes back must not have run out already.
  const afresh = !leisurely && table.leisurely && { resumedAt: context.now };
  return change(room, { locked, chat, leisurely, ...noClocks, ...afresh }, context);
}
