// `npm run lint:messages`
import { checkCatalogues } from './check.ts';
import { ROOT } from './files.ts';

const faults = checkCatalogues(ROOT);
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
