import type { DailyTry, Expiry, FinishedMatch, RoomWrite } from '../store.ts';

export const DAY = 24 * 60 * 60 * 1000;
export const NOW = Date.UTC(2030, 0, 1);
export const AWKWARD = `'"\\ {a,b} NULL $1 %_ 🐍 مرحبا`;

export function write(code: string, seq: number, rest: Partial<RoomWrite> = {}): RoomWrite {
  return { code, seq, entries: [`${code}${seq + 1}`], at: NOW, ...rest };
}

export function match(id: string, rest: Partial<FinishedMatch> = {}): FinishedMatch {
  return { id, match: 1, replay: '{}', publicFrom: 0, owner: null, score: null, ...rest };
}

export function attempt(guest: string, rest: Partial<DailyTry> = {}): Omit<DailyTry, 'score'> {
  return {
    date: '2030-01-01',
    guest,
    room: guest,
    name: guest,
    total: 50,
    onTheDay: true,
    ...rest,
  };
}

export function expiry(rest: Partial<Expiry> = {}): Expiry {
  return { now: NOW, rooms: 0, replays: 0, guests: 0, lists: 0, ...rest };
}
