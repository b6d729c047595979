import { phaseOf, type Room } from './room.ts';
import { staying, type GuestId } from './table.ts';

export interface Awaited {
  action: 'move' | 'rematch' | 'start';
  guests: GuestId[];
}

/** The guests whom other people at the table are waiting for, and what for. */
export function awaitedOf(room: Room): Awaited {
  const { table, format, play } = room;
  const people = table.seats.filter(({ guest }) => guest !== null);
  const hasCompany = (guest: GuestId | null): guest is GuestId =>
    guest !== null && !format.supervised && people.some((other) => other.guest !== guest);
  const awaited = (action: Awaited['action'], guests: (GuestId | null)[]): Awaited => ({
    action,
    guests: [...new Set(guests.filter(hasCompany))],
  });

  switch (phaseOf(room)) {
    case 'lobby': {
      const canStart = !table.public && staying(table).length >= format.minSeats;
      return awaited('start', canStart ? [table.host] : []);
    }
    case 'playing': {
      const seats = (play?.status.waitingOn ?? []).map((seat) => table.seats[seat]);
      return awaited(
        'move',
        seats.map((player) => (player && !player.bot ? player.guest : null)),
      );
    }
    case 'finished': {
      const asked = people.some(({ ready }) => ready);
      const undecided = people.filter(({ ready, bot }) => asked && !ready && !bot);
      return awaited(
        'rematch',
        undecided.map(({ guest }) => guest),
      );
    }
  }
}
