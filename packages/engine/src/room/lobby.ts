// Who sits in the lobby of the next match.
import { distinctName } from '@tumbletile/protocol';
import type { Format } from '../game.ts';
import { drawSecret, type Context } from './decision.ts';
import { staying, updateSeats, type FormerPlayer, type Player, type Table } from './table.ts';

const FORMER_PLAYERS_KEPT = 100;

/** The table's former players, and these whose seats are going. */
export function withFormer(table: Table, going: readonly Player[]): FormerPlayer[] {
  const added = going.flatMap(({ guest, formerGuest, id, wins }) => {
    const holder = guest ?? formerGuest;
    return holder ? [{ guest: holder, id, wins }] : [];
  });
  return [...table.former, ...added].slice(-FORMER_PLAYERS_KEPT);
}

/** The table as the lobby of the match that comes next; itself, if it is a lobby. */
export function nextLobby(table: Table, context: Context): Table {
  if (!table.start) return table;
  const { preset } = table;
  const gone = table.seats.filter(({ left }) => left);
  return {
    ...table,
    seats: updateSeats(staying(table), () => true, { ready: false }),
    former: withFormer(table, gone),
    match: table.match + 1,
    secret: table.finish?.nextSecret ?? drawSecret(context),
    preset: preset?.laterLabel ? { ...preset, label: preset.laterLabel } : preset,
    start: null,
    marks: [],
    lastCallAt: null,
    rematchCallAt: null,
    finish: null,
  };
}

/** Who sits at a game of this format, and who waits on the bench for one that has room for them. */
export function reseat(lobby: Table, format: Format): Pick<Table, 'seats' | 'benched'> {
  const seats: Player[] = [];
  const benched: Player[] = [];
  const isSeated = ({ guest }: Player): boolean =>
    guest !== null && seats.some((other) => other.guest === guest);
  for (const player of lobby.seats) {
    if (format.supervised && player.guest === lobby.host) continue;
    (!format.sharedDevice && isSeated(player) ? benched : seats).push(player);
  }
  for (const player of lobby.benched) {
    if (!isSeated(player)) continue;
    const taken = seats.map(({ name }) => name);
    if (!format.sharedDevice || seats.length >= format.maxSeats) benched.push(player);
    else seats.push({ ...player, nonce: '', bot: null, name: distinctName(player.name, taken) });
  }
  return { seats, benched };
}
