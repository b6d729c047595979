import type { RoomState } from '@tumbletile/protocol';
import { isolated } from '@tumbletile/ui/room/seating.ts';
import { t } from '../messages/index.ts';

/** Someone has called time on a turn. A bot's turn has no clock, so the next one's is no news. */
function calledTime(before: RoomState, after: RoomState): boolean {
  const awaited = before.seats[before.waitingOn[0] ?? -1];
  return awaited?.bot === null && before.clock === null && after.clock?.kind === 'turn';
}

function wasRemoved(before: RoomState, after: RoomState): boolean {
  const own = before.you.seats.map((seat) => before.seats[seat]?.player);
  return after.seats.some(({ player, removed }) => removed && own.includes(player));
}

/** The message that says why someone on the bench has no seat. */
export function benchedKey({ settings }: RoomState): `web.seat.benched.${'full' | 'device'}` {
  return settings.sharedDevice ? 'web.seat.benched.full' : 'web.seat.benched.device';
}

/** In the lobby the list of seats shows who came and went, but not who lost a seat or why. */
export function needsToast(before: RoomState, after: RoomState): boolean {
  const benches = before.game !== after.game && after.benched.length > 0;
  return after.phase !== 'lobby' || after.you.seats.length < before.you.seats.length || benches;
}

/** What has changed at the table, outside the game itself, as sentences. */
export function newsBetween(before: RoomState, after: RoomState, gameTitle: string): string[] {
  const news: string[] = [];
  if (before.game !== after.game) news.push(t('web.news.game', { title: gameTitle }));
  if (after.you.host && !before.you.host && !after.settings.public) news.push(t('web.news.host'));
  if (before.you.seats.length > 0 && after.you.seats.length === 0)
    news.push(t(wasRemoved(before, after) ? 'web.news.you-removed' : 'web.news.no-seat'));
  if (calledTime(before, after))
    news.push(t('web.news.clock', { seconds: after.clock?.seconds ?? 0 }));
  if (after.phase === 'finished' && after.clock && !before.clock)
    news.push(t('web.news.last-call', { seconds: after.clock.seconds }));
  // A supervised room may have forty arrivals, which are too many to tell.
  if (after.settings.supervised) return news;

  // Who has just lost their last seat has been told so above.
  const told =
    after.you.seats.length > 0 ? [] : before.you.seats.map((seat) => before.seats[seat]?.player);
  const earlier = new Map(before.seats.map((seat) => [seat.player, seat]));
  for (const { player, name, left, removed, standIn } of after.seats) {
    const was = earlier.get(player);
    const who = { name: isolated(name) };
    earlier.delete(player);
    if (told.includes(player)) continue;
    if (!was || (was.left && !left)) news.push(t('web.news.joined', who));
    else if (left && !was.left) news.push(t(removed ? 'web.news.removed' : 'web.news.left', who));
    else if (standIn && !was.standIn) news.push(t('web.news.stand-in', who));
    else if (was.standIn && !standIn && !left) news.push(t('web.news.back', who));
  }
  for (const { player, name } of after.benched) {
    if (earlier.delete(player) || before.game !== after.game)
      news.push(t(benchedKey(after), { name: isolated(name) }));
  }
  // A seat that has gone does not show whether its player left or was removed.
  for (const { player, name, left } of earlier.values())
    if (!left && !told.includes(player)) news.push(t('web.news.gone', { name: isolated(name) }));
  return news;
}
