import type { DealLabel, Phase } from './update.ts';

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

/** `GET /api/me` */
export interface Me {
  id: string;
  /** Unfinished games, the latest first. */
  rooms: (RoomSummary & { yourTurn: boolean; deal: DealLabel | null })[];
}

/** `POST /api/me/transfers`: a one-time key that carries the guest to another device. */
export interface Transfer {
  key: string;
  seconds: number;
}

/** `GET /api/server` */
export interface ServerInfo {
  /** Changes with each new build of the web client. */
  build: string;
  /** Where other devices reach this server, base path included, with no slash at the end. */
  publicUrl: string;
}
