export { jsonLines, start, startBuilt } from './command.ts';
export { scratchFile } from './scratch.ts';
