import type { FinishedMatch, RoomWrite } from '../room-log.ts';

export { DAY } from '../feature-tables.ts';
export const NOW = Date.UTC(2030, 0, 1);
export const AWKWARD = `'"\\ {a,b} NULL $1 %_ 🐍 مرحبا`;

export function write(code: string, seq: number, rest: Partial<RoomWrite> = {}): RoomWrite {
  return { code, seq, entries: [`${code}${seq + 1}`], at: NOW, ...rest };
}

export function match(id: string, rest: Partial<FinishedMatch> = {}): FinishedMatch {
  return { id, match: 1, replay: '{}', publicFrom: 0, owner: null, ...rest };
}
