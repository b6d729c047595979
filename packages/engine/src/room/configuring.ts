import { isRefusal, refuse, type CommandOf } from '@tumbletile/protocol';
import { accept, change, type Context, type Decision } from './decision.ts';
import { nextLobby, reseat } from './lobby.ts';
import { chooseGame } from './new-room.ts';
import { phaseOf, type Room } from './room.ts';

export function configure(room: Room, command: CommandOf<'configure'>, context: Context): Decision {
  if (room.table.public || room.table.preset)
    return refuse('forbidden', 'The game at this table is fixed.');
  if (phaseOf(room) === 'playing')
    return refuse('wrong-phase', 'The game can be changed between matches.');
  const choice = chooseGame(context.games, command.game, command.options);
  if (isRefusal(choice)) return choice;

  const { game, options } = choice;
  const format = game.format(options);
  const { host, owner } = room.table;
  // A supervisor hosts for good, so a stand-in would take the room from its owner.
  if (format.supervised && !room.table.supervisor && owner !== null && owner !== host)
    return refuse('forbidden', 'You stand in for the host, and only they can choose this game.');
  const supervisor = room.table.supervisor ?? host;
  const roles = format.supervised && { supervisor, host: supervisor, owner: supervisor };
  const lobby = { ...nextLobby(room.table, context), ...roles };
  const seating = reseat(lobby, format);
  if (seating.seats.length > format.maxSeats) {
    return refuse(
      'room-full',
      `That game seats ${format.maxSeats}, and ${seating.seats.length} are seated here.`,
    );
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
  const { locked = table.locked, chat = table.chat } = command;
  if (command.chat && (table.public || !format.chat))
    return refuse('chat-off', 'This kind of room has no chat.');
  if (locked !== table.locked && (table.public || table.preset))
    return refuse('forbidden', 'The lock on this room is fixed.');
  return change(room, { locked, chat }, context);
}
