import type { Committer } from './committer.ts';
import type { RoomDependencies } from './dependencies.ts';
import type { Downtime } from './downtime.ts';
import type { RateLimiter } from './rate-limiter.ts';
import type { TimeSlices } from './time-slices.ts';

/** What the rooms of one node share. */
export interface Shared extends RoomDependencies {
  /** This node's id. */
  node: string;
  committer: Committer;
  slices: TimeSlices;
  downtime: Downtime;
  /** By room and guest, so that a second tab lets no one say more. */
  talkLimiter: RateLimiter;
  /** By guest, in moves sent. */
  wholeUpdateLimiter: RateLimiter;
}
