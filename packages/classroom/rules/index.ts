export * from './results.ts';
export * from './saved-list.ts';
