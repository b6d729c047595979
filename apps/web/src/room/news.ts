import type { RoomState } from '@tumbletile/protocol';
import { isolated } from '@tumbletile/ui/room/seating.ts';
import { titleOf } from '../games/registry.ts';

/** Someone has called time on a turn. A bot's turn has no clock, so the next one's is no news. */
function calledTime(before: RoomState, after: RoomState): boolean {
  const awaited = before.seats[before.waitingOn[0] ?? -1];
  return awaited?.bot === null && before.clock === null && after.clock?.kind === 'turn';
}

/** The game has changed to one at which a device cannot hold several seats. */
export function benches(before: RoomState, after: RoomState): boolean {
  return before.settings.sharedDevice && !after.settings.sharedDevice;
}

/** What has changed at the table, outside the game itself, as sentences. */
export function newsBetween(before: RoomState, after: RoomState): string[] {
  const news: string[] = [];
  if (before.game !== after.game) news.push(`The game is now ${titleOf(after.game)}.`);
  if (after.you.host && !before.you.host && !after.settings.public)
    news.push('You are now the host.');
  if (before.you.seats.length > 0 && after.you.seats.length === 0)
    news.push('You no longer have a seat.');
  if (calledTime(before, after))
    news.push(`A clock has been started: ${after.clock?.seconds} seconds a turn.`);
  // A supervised room may have forty arrivals, which are too many to tell.
  if (after.settings.supervised) return news;

  const earlier = new Map(before.seats.map((seat) => [seat.player, seat]));
  for (const { player, name, left, standIn } of after.seats) {
    const was = earlier.get(player);
    earlier.delete(player);
    if (!was) news.push(`${isolated(name)} joined.`);
    else if (left && !was.left) news.push(`${isolated(name)} left.`);
    else if (standIn && !was.standIn) news.push(`A bot is playing for ${isolated(name)}.`);
    else if (was.standIn && !standIn && !left) news.push(`${isolated(name)} is back.`);
  }
  const fate = benches(before, after)
    ? 'sits this game out: it has one seat for each device'
    : 'left';
  for (const { name, left } of earlier.values()) if (!left) news.push(`${isolated(name)} ${fate}.`);
  return news;
}
