import { cpus, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { timeToSync } from './disk.ts';
import { FULL, QUICK, type Scale } from './scale.ts';
import { pinned } from './measured-server.ts';
import { compare } from './suites/compare.ts';
import { crowd } from './suites/crowd.ts';
import { growth } from './suites/growth.ts';
import { postgres } from './suites/postgres.ts';
import { soak } from './suites/soak.ts';
import { start } from './suites/start.ts';

const SUITES: Record<string, (scale: Scale) => Promise<void>> = {
  compare,
  crowd,
  growth,
  start,
  postgres,
  soak,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { quick: { type: 'boolean' }, 'no-peers': { type: 'boolean' } },
});
const scale = values.quick ? QUICK : { ...FULL, peers: !values['no-peers'] };
const usual = values.quick ? Object.keys(SUITES) : ['compare'];

const machine = `${cpus().length} × ${cpus()[0]?.model}, ${(totalmem() / 2 ** 30).toFixed(0)} GiB, Node ${process.versions.node}`;
console.log(
  `${machine}. Server and generator ${pinned ? 'are pinned to a core each' : 'could not be pinned'}.`,
);
console.log(`The disk makes a page durable in ${timeToSync().toFixed(2)} ms.`);
for (const name of positionals.length > 0 ? positionals : usual) {
  const suite = SUITES[name];
  if (suite) await suite(scale);
  else {
    console.error(`There is no suite "${name}": choose from ${Object.keys(SUITES).join(', ')}.`);
    process.exitCode = 1;
  }
}
