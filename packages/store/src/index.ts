export { copyToPostgres, type Copied } from './copy.ts';
export { StoreError } from './error.ts';
export { defineTables, isNewUse, type FeatureTables } from './feature-tables.ts';
export { openPostgres } from './postgres/open.ts';
export { createPool } from './postgres/pool.ts';
export type * from './room-log.ts';
export { backupSqlite } from './sqlite/backup.ts';
export { openSqlite } from './sqlite/open.ts';
export type * from './store.ts';
