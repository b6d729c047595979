export { jsonLines, start, startBuilt } from './run-command.ts';
export { scratchFile } from './scratch-file.ts';
