export type * from './api.ts';
export * from './calendar.ts';
export * from './deal-labels.ts';
export * from './puzzle.ts';
export { streakOf } from './streak.ts';
