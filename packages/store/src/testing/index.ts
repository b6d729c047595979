export { execute, scratchDatabase, SERVER_URL } from './database.ts';
export { onEachDatabase } from './each-database.ts';
export { filesHolding } from './folder.ts';
export { AWKWARD, DAY, match, NOW, write } from './samples.ts';
