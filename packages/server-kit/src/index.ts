export { tokenOf } from './access.ts';
export { addressReader } from './addresses.ts';
export * from './answers.ts';
export { eraseRooms } from './erase-rooms.ts';
export { answerFailures, NO_GUEST, NOT_FOR_MANAGED, NOTHING_HERE, statusOf } from './failures.ts';
export type { Page, Preview, ServerFeature } from './feature.ts';
export { findRoom, roomOf } from './find-room.ts';
export { roomsOfGuest } from './guest-rooms.ts';
export { createManagedGuest, eraseGuests, signIn, signOutEverywhere } from './guests.ts';
export {
  NO_RATE_LIMITS,
  DEFAULT_LIMITS,
  type Counted,
  type Limits,
  type Quota,
  type Wait,
} from './limits.ts';
export type { Metrics } from './metrics.ts';
export * from './operator.ts';
export { Quotas } from './quotas.ts';
export { FOR_GOOD, readReplay, replayRoutes } from './replays.ts';
export { route, type Call, type GuestCall, type Route, type Who } from './route.ts';
export { routerOf } from './router.ts';
export { trySecret } from './secret-tries.ts';
export { createCredential, createKey, hashOf, matchRandom, randomHex } from './secrets.ts';
export type { Services } from './services.ts';
export { SingleFlight } from './single-flight.ts';
