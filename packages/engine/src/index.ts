export { jsonEqual } from './equal.ts';
export type * from './game.ts';
export * from './hashes.ts';
export * from './random.ts';
export * from './replay.ts';
export { findDiscrepancy } from './verify.ts';
export { standingsBy } from './standings.ts';
export * from './stack.ts';
