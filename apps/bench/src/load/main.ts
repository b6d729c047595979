import { cpus, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { CONTENDERS } from './contenders/index.ts';
import { timeToSync } from './disk.ts';
import { pinned } from './measured-server.ts';
import { markdown, type Report } from './report.ts';
import { FULL, QUICK, type Scale } from './scale.ts';
import { compare } from './suites/compare.ts';
import { crowd } from './suites/crowd.ts';
import { growth } from './suites/growth.ts';
import { postgres } from './suites/postgres.ts';
import { slowDisk } from './suites/slow-disk.ts';
import { soak } from './suites/soak.ts';
import { start } from './suites/start.ts';

const SUITES = {
  compare,
  crowd,
  'slow-disk': slowDisk,
  growth,
  start,
  postgres,
  soak,
};

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function oneOf<Name extends string>(
  kind: string,
  name: string,
  items: Record<Name, unknown>,
): Name {
  if (Object.hasOwn(items, name)) return name as Name;
  return fail(`There is no ${kind} "${name}": choose from ${Object.keys(items).join(', ')}.`);
}

function wholeNumber(flag: string, text: string): number {
  return /^[1-9]\d*$/.test(text) ? Number(text) : fail(`--${flag} takes a whole number from 1.`);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    quick: { type: 'boolean' },
    runs: { type: 'string', default: '1' },
    seconds: { type: 'string' },
    servers: { type: 'string' },
    'no-peers': { type: 'boolean' },
  },
});
const runs = wholeNumber('runs', values.runs);
const servers = values.servers ?? (values.quick || values['no-peers'] ? 'tumbletile,bare' : '');
const scale: Scale = {
  ...(values.quick ? QUICK : FULL),
  ...(servers && { servers: servers.split(',').map((name) => oneOf('server', name, CONTENDERS)) }),
  ...(values.seconds && { seconds: wholeNumber('seconds', values.seconds) }),
};
const usual = values.quick ? Object.keys(SUITES) : ['compare'];
const names = positionals.length > 0 ? positionals : usual;
const suites = names.map((name) => oneOf('suite', name, SUITES));

const machine = `${cpus().length} × ${cpus()[0]?.model}, ${(totalmem() / 2 ** 30).toFixed(0)} GiB, Node ${process.versions.node}`;
console.log(
  `${machine}. Server and generator ${pinned ? 'are pinned to a core each' : 'could not be pinned'}.`,
);
console.log(`The disk makes a page durable in ${timeToSync().toFixed(2)} ms.`);
for (const name of suites) {
  const reports: Report[] = [];
  while (reports.length < runs) {
    const began = performance.now();
    const report = await SUITES[name](scale);
    reports.push(report);
    // Each run is shown as it ends, so that a later one that fails does not lose it.
    if (runs > 1) console.error(markdown([report]));
    console.error(`\nA run of ${name} took ${((performance.now() - began) / 1000).toFixed(0)} s.`);
  }
  console.log(markdown(reports));
}
