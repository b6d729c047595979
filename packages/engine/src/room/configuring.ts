import { distinctName, isRefusal, refuse, type CommandOf } from '@tumbletile/protocol';
import type { Format } from '../game.ts';
import { accept, change, type Context, type Decision } from './decision.ts';
import { nextLobby } from './matches.ts';
import { chooseGame } from './opening.ts';
import { phaseOf, type Room } from './room.ts';
import type { Player, Table } from './table.ts';

/** Who sits at a game of this format, and who waits on the bench for one that has room for them. */
function reseat(table: Table, format: Format): Pick<Table, 'seats' | 'benched'> {
  const seats: Player[] = [];
  const benched: Player[] = [];
  const isSeated = ({ guest }: Player): boolean =>
    guest !== null && seats.some((other) => other.guest === guest);
  for (const player of table.seats) {
    if (format.supervised && player.guest === table.host) continue;
    (!format.sharedDevice && isSeated(player) ? benched : seats).push(player);
  }
  for (const player of table.benched.filter(isSeated)) {
    if (!format.sharedDevice || seats.length >= format.maxSeats) benched.push(player);
    else
      seats.push({
        ...player,
        nonce: '',
        name: distinctName(
          player.name,
          seats.map(({ name }) => name),
        ),
      });
  }
  return { seats, benched };
}

export function configure(room: Room, command: CommandOf<'configure'>, context: Context): Decision {
  if (room.table.public || room.table.preset)
    return refuse('forbidden', 'The game at this table is fixed.');
  if (phaseOf(room) === 'playing')
    return refuse('wrong-phase', 'The game can be changed between matches.');
  const choice = chooseGame(context.games, command.game, command.options);
  if (isRefusal(choice)) return choice;

  const { game, options } = choice;
  const format = game.format(options);
  const lobby = nextLobby(room.table, context);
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
  return table.chat && !table.public && !format.supervised;
}

export function changeSettings(
  room: Room,
  command: CommandOf<'settings'>,
  context: Context,
): Decision {
  const { table, format } = room;
  const { locked = table.locked, chat = table.chat } = command;
  if (command.chat && (table.public || format.supervised))
    return refuse('chat-off', 'There is no chat at a public table or in a classroom.');
  if (locked !== table.locked && (table.public || table.preset))
    return refuse('forbidden', 'The lock on this room is fixed.');
  return change(room, { locked, chat }, context);
}
