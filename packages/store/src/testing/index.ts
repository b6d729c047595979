export { createSchema, execute, SERVER_URL } from './database.ts';
export { coreQueries, onEachDatabase } from './each-database.ts';
export { filesHolding, scratchFolder } from './folder.ts';
export { AWKWARD, DAY, match, NOW, write } from './samples.ts';
