// Who hosts a room. The owner does whenever they are here; while they are away, another player.
import { refuse } from '../messages/index.ts';
import { change, isPresent, unchanged, type Context, type Decision } from './decision.ts';
import type { Room } from './room.ts';
import type { GuestId, Player, Table } from './table.ts';

/** Who could host in the host's place: a seated person who is here. No one, in a supervised room. */
export function nextHost(
  { table, format }: Room,
  context: Pick<Context, 'presence'>,
): GuestId | null {
  if (format.supervised) return null;
  const player = table.seats.find(({ guest }) => guest !== table.host && isPresent(guest, context));
  return player?.guest ?? null;
}

/** The roles that change when a guest leaves for good. A supervisor keeps theirs. */
export function rolesAfterLeaving(room: Room, guest: GuestId, context: Context): Partial<Table> {
  const { host, owner, supervisor } = room.table;
  if (guest === supervisor) return {};
  const successor = guest === host ? nextHost(room, context) : host;
  if (guest === owner) return { host: successor ?? host, owner: successor };
  return guest === host && successor ? { host: successor, owner } : {};
}

/** Makes a player the host. They become the owner too, unless the present host is only temporary. */
export function passHost(room: Room, player: Player, context: Context): Decision {
  const { table, format } = room;
  const { guest: host } = player;
  if (format.supervised || table.preset) return refuse('forbidden', 'room.host-fixed');
  if (host === null) return refuse('bad-request', 'room.is-bot', { name: player.name });
  if (host === table.host) return unchanged(room);
  const owner = table.owner === null || table.owner === table.host ? host : table.owner;
  return change(room, { host, owner }, context);
}
