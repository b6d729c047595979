export { DeviceHost } from './host.ts';
export type { HostedGame, ReplayCall, RoomCall } from './hosted-game.ts';
export type { DeviceRoom } from './listing.ts';
