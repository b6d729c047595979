export { createSchema, execute, SERVER_URL } from './postgres.ts';
export { coreQueries, onEachDatabase } from './each-database.ts';
export { filesHolding, scratchFolder } from './sqlite.ts';
export { AWKWARD, DAY, match, NOW, write } from './samples.ts';
