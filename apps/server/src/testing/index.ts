export { createFeatures } from '../features.ts';
export { Device } from './device.ts';
export { keptLog, type LogLine } from './kept-log.ts';
export { linkedPeers } from './linked-peers.ts';
export { ManualClock } from './manual-clock.ts';
export { allCaughtUp, TestClients, throwDice, type TestGuest } from './test-clients.ts';
export { startRelay, type Relay } from './relay.ts';
export type { Outcomes } from './fixed-outcomes.ts';
export { startServerProcess, type ProcessOptions, type ServerProcess } from './server-process.ts';
export * from './solitaire.ts';
export { faceUp, planWords, spellWords } from './spell-words.ts';
export {
  scratchFolder,
  startTestServer,
  type TestOptions,
  type TestServer,
} from './test-server.ts';
export { commandDirectly, longMatch } from './long-match.ts';
