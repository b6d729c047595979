import type { DealLabel, Phase } from './update.ts';

/** Carries a guest's token, and leaves `Authorization` free for a proxy's own password. */
export const TOKEN_HEADER = 'x-tumbletile-token';

export interface Guest {
  id: string;
  token: string;
}

/** `GET /api/rooms/:code` */
export interface RoomSummary {
  code: string;
  game: string;
  phase: Phase;
  names: string[];
  /** Whether a newcomer could sit now. */
  open: boolean;
  supervised: boolean;
}

interface ListedRoom extends RoomSummary {
  /** In `recent`: someone has asked for a rematch, and this guest has not. */
  yourTurn: boolean;
  deal: DealLabel | null;
}

/** `GET /api/me` */
export interface Me {
  id: string;
  /** Unfinished games, the latest first. */
  rooms: ListedRoom[];
  /** Finished rooms in which the guest still has a seat. `people` counts other guests' seats. */
  recent: (ListedRoom & { people: number })[];
}

/** `POST /api/me/transfers`: a one-time key that carries the guest to another device. */
export interface Transfer {
  key: string;
  seconds: number;
}

/** `GET /api/me/devices` */
export interface Devices {
  hasRecoveryKey: boolean;
  devices: { id: string; label: string | null; seenAt: number | null; current: boolean }[];
}

/** `GET /api/server` */
export interface ServerInfo {
  /** Changes with each new build of the web client. */
  build: string;
  /** Where other devices reach this server, base path included, with no slash at the end. */
  publicUrl: string;
  /** The host gave `publicUrl`. Otherwise it is a guess, which a proxy can mislead. */
  publicUrlGiven: boolean;
  /** What the admin has to tell everyone. A server with no admin leaves this out. */
  notice?: string | null;
}

/** Whether a host name or address leads only to the computer on which it is used. */
export function isLoopback(host: string): boolean {
  return /^(localhost|.*\.localhost|127(\.\d+){3}|\[?::1?\]?|0\.0\.0\.0)$/i.test(host);
}
