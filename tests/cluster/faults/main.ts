import { parseArgs } from 'node:util';
import { TOPICS } from './records.ts';
import { runWithFaults } from './run.ts';
import { scheduleFaults } from './schedule.ts';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    faults: { type: 'string', default: '100' },
    rooms: { type: 'string', default: '200' },
  },
});
const { seed } = values;
const [count, rooms] = [Number(values.faults), Number(values.rooms)];
if (![count, rooms].every((number) => Number.isInteger(number) && number > 0)) {
  console.error('--faults and --rooms each take a whole number above 0.');
  process.exit(2);
}
// An exit, unlike the signal's own effect, stops the servers and deletes their folders.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

const featureUsers = Math.min(Math.ceil(rooms / 10), 5);
const faults = scheduleFaults(count, seed);
const { findings, histories, records, alerts, recoveries } = await runWithFaults({
  ...{ seed, rooms, featureUsers, faults, thinkingMs: 600 },
  progress: (fault, index) => console.error(`${index + 1}/${count} ${fault}`),
});

const clients = [...histories.values()].flatMap((room) => room.clients);
const sorted = recoveries.toSorted((one, other) => one - other);
const seconds = (share: number): string =>
  `${((sorted[Math.ceil(share * sorted.length) - 1] ?? NaN) / 1000).toFixed(2)} s`;
const tally = [...new Set(faults)].map(
  (kind) => `${kind} × ${faults.filter((fault) => fault === kind).length}`,
);
const kept = TOPICS.map(
  (topic) => `${topic} × ${records.acknowledged.filter((record) => record.topic === topic).length}`,
);

console.log(`
Faults               ${count}, from seed ${seed}: ${tally.join(', ')}
Rooms at once        ${rooms}, and ${featureUsers} each of pupils, groups and rooms with alerts
Matches finished     ${[...histories.values()].flatMap((room) => room.replays).length}
Moves acknowledged   ${clients.flatMap((history) => history.acknowledged).length}
Updates checked      ${clients.flatMap((history) => history.updates).length}
Records acknowledged ${kept.join(', ')}
Alerts delivered     ${alerts?.deliveries.length}, in ${alerts?.rooms.size} rooms that each gave cause for up to 3
Back after a kill    median ${seconds(0.5)}, 99th percentile ${seconds(0.99)}, slowest ${seconds(1)}, of ${sorted.length} returns
Findings             ${findings.length}`);
for (const { kind, detail } of findings.slice(0, 20)) console.log(`  ${kind}: ${detail}`);
process.exitCode = findings.length === 0 ? 0 : 1;
