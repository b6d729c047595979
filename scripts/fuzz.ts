// `npm run fuzz [-- PATH…]`: the *.fuzz.test.ts files, with many more cases and a fresh seed.
import { randomInt } from 'node:crypto';
import { startVitest } from 'vitest/node';

process.env.SEED ??= String(randomInt(2 ** 31));
process.env.FUZZ_RUNS ??= '10000';
console.log(`SEED=${process.env.SEED} FUZZ_RUNS=${process.env.FUZZ_RUNS}`);
await startVitest('test', process.argv.slice(2), { run: true, include: ['**/*.fuzz.test.ts'] });
