export { repeat, systemClock, type Cancel, type Clock } from './clock.ts';
export type { Connection, Message } from './connection.ts';
export type { MatchEnd, RoomMetrics } from './dependencies.ts';
export type { LiveRoom } from './live-room.ts';
export type { PeerMessage, Peers } from './peers.ts';
export { RateLimiter, type Rate } from './rate-limiter.ts';
export { NO_ROOM, OUR_FAULT, UNAVAILABLE, unknownRules } from './refusals.ts';
export { openSolo, Rooms } from './rooms.ts';
export { TimeSlices } from './time-slices.ts';
