export type * from './api.ts';
export { bestWordsOf } from './best-words.ts';
export * from './calendar.ts';
export * from './deal-labels.ts';
export * from './group-api.ts';
export * from './group-title.ts';
export * from './puzzle.ts';
export { streakOf } from './streak.ts';
