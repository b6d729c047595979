import type { RoomState, Talk } from '@tumbletile/protocol';
import { seatToMove } from '@tumbletile/terminal';

function tableOf({ seats, you, hostSeats }: RoomState): string {
  const names = seats.map(({ name, bot }, seat) => {
    const roles = [
      you.seats.includes(seat) && 'you',
      hostSeats.includes(seat) && 'host',
      bot && 'bot',
    ].filter(Boolean);
    return roles.length > 0 ? `${name} (${roles.join(', ')})` : name;
  });
  return names.join(', ');
}

/** A line for each change in who is seated. */
export function describeSeating(before: RoomState | null, room: RoomState): string[] {
  const isSame = before?.phase === 'lobby' && tableOf(before) === tableOf(room);
  return isSame || room.seats.length === 0 ? [] : [`At the table: ${tableOf(room)}.`];
}

/** Whom the room is waiting for. */
export function describeWait(room: RoomState, away: readonly number[]): string {
  const { phase, seats, you, waitingOn, settings } = room;
  const named = (numbers: number[]): string =>
    numbers.map((seat) => `${seats[seat]?.name}${away.includes(seat) ? ' (away)' : ''}`).join(', ');
  if (phase === 'playing')
    return seatToMove(room) === undefined ? `Waiting for ${named(waitingOn)}.` : 'Your move.';
  if (phase === 'lobby') {
    if (seats.length < settings.minSeats) return 'Waiting for more players.';
    return you.host
      ? 'You are the host: start when everyone is here.'
      : 'Waiting for the host to start.';
  }
  const ready = [...seats.keys()].filter((seat) => seats[seat]?.ready && !seats[seat].bot);
  return ready.length > 0 ? `Ready for a rematch: ${named(ready)}.` : 'The match is over.';
}

export function describeTalk(talk: Talk): string {
  return `${talk.name}: ${'text' in talk ? talk.text : `*${talk.emote}*`}`;
}
