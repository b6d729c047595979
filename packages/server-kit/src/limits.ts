import type { Refusal } from '@tumbletile/protocol';
import type { Rate } from '@tumbletile/runtime';

const KB = 1024;
const MB = 1024 * KB;
const DAY_SECONDS = 24 * 60 * 60;

/** How long until a quota allows more, in seconds or hours. */
export type Wait = Readonly<{ wait: number; unit: 's' | 'h' }>;

/** How much one address may do in a while. A feature may have quotas of its own. */
export interface Quota {
  count: number;
  minutes: number;
  /** A further limit, for whatever is stored. */
  perDay?: number;
  /** Words a feature's refusal. Without it, the refusal speaks of requests. */
  refuse?(wait: Wait): Refusal;
}

export type Counted = 'guests' | 'rooms' | 'wrongCodes' | 'requests';

/** docs/limits.md gives the reasons for these. `null` lifts one. */
export interface Limits {
  messageBytes: number;
  connectionsPerRoom: number;
  connectionsPerNode: number;
  /** What may wait for a client that has stopped reading. */
  backlog: { packets: number; bytes: number };
  /** In one match. */
  movesPerSeat: number | null;
  commands: Rate | null;
  talk: Rate | null;
  /** One guest's new connections, in the moves that they are sent. */
  connecting: Rate | null;
  /** From one guest, over all their connections. */
  receivedBytes: Rate | null;
  /** Written to the store for one address's commands. */
  storedBytes: Rate | null;
  perGuest: Record<
    'connections' | 'connectedRooms' | 'unanswered' | 'unfinishedRooms',
    number
  > | null;
  perAddress: Record<Counted, Quota> | null;
}

export const DEFAULT_LIMITS: Limits = {
  messageBytes: 64 * KB,
  connectionsPerRoom: 200,
  connectionsPerNode: 20_000,
  backlog: { packets: 200, bytes: 2 * MB },
  movesPerSeat: 5000,
  commands: { burst: 600, perSecond: 100 },
  talk: { burst: 8, perSecond: 0.5 },
  connecting: { burst: 25_000, perSecond: 5000 },
  receivedBytes: { burst: 2 * MB, perSecond: 256 * KB },
  storedBytes: { burst: 2048 * MB, perSecond: (2048 * MB) / DAY_SECONDS },
  perGuest: { connections: 400, connectedRooms: 50, unanswered: 1000, unfinishedRooms: 1000 },
  perAddress: {
    guests: { count: 400, minutes: 5, perDay: 5000 },
    rooms: { count: 400, minutes: 5, perDay: 5000 },
    wrongCodes: { count: 200, minutes: 5 },
    requests: { count: 10_000, minutes: 5 },
  },
};

export const NO_RATE_LIMITS: Limits = {
  ...DEFAULT_LIMITS,
  movesPerSeat: null,
  commands: null,
  talk: null,
  connecting: null,
  receivedBytes: null,
  storedBytes: null,
  perGuest: null,
  perAddress: null,
};
