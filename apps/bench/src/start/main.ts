// How long the built command takes from start to exit, beside a Node that does nothing.
import { spawnSync } from 'node:child_process';
import { COMMAND } from '../paths.ts';
import { median } from '../statistics.ts';

const ROUNDS = 60;

const CASES = [
  { name: 'node -e ""', args: ['-e', ''] },
  ...['--help', 'snakes', 'snakes --names Ada,Ben --auto'].map((line) => ({
    name: `tumbletile ${line}`,
    args: [COMMAND, ...line.split(' ')],
  })),
].map((entry) => ({ ...entry, times: [] as number[] }));

// The cases take turns, so that a drift in the machine's speed falls on all alike.
for (let round = 0; round < ROUNDS; round++) {
  for (const { name, args, times } of CASES) {
    const started = performance.now();
    const { status } = spawnSync(process.execPath, args, { input: '' });
    times.push(performance.now() - started);
    if (status !== 0) throw new Error(`${name} ended with status ${status}.`);
  }
}

const medians = CASES.map(({ times }) => median(times));
console.log(
  `Median of ${ROUNDS} runs in a pipe, on Node ${process.version}. The target is 2 times at most.`,
);
for (const [index, { name }] of CASES.entries()) {
  const ms = medians[index] ?? NaN;
  console.log(
    `${name.padEnd(42)} ${ms.toFixed(1).padStart(6)} ms  ${(ms / (medians[0] ?? NaN)).toFixed(2)} times`,
  );
}
