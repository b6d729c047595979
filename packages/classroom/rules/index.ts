export * from './results.ts';
export * from './saved.ts';
