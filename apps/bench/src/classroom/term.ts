// How long a teacher waits for a whole year: 40 pupils, and 40 weeks of 20 words.
import { ManualClock, startTestServer } from '@tumbletile/server/testing';
import { DAY } from '@tumbletile/store';
import { median } from '../statistics.ts';
import { storeYear } from './year.ts';

const TARGET_MS = 100;
const READS = 11;

const clock = new ManualClock();
const server = await startTestServer({ clock });
try {
  const { path, token, rounds } = await storeYear(server, () => clock.advance(7 * DAY));
  console.log(`${rounds} rounds are stored.`);

  for (const route of ['term', 'progress']) {
    const runs = [];
    for (let read = 0; read < READS; read++) {
      const [start, cpu] = [performance.now(), process.cpuUsage()];
      const headers = { authorization: `Bearer ${token}` };
      const response = await fetch(`${server.url}${path}/${route}`, { headers });
      if (!response.ok) throw new Error(await response.text());
      const bytes = (await response.arrayBuffer()).byteLength;
      const { user, system } = process.cpuUsage(cpu);
      runs.push({ ms: performance.now() - start, cpu: (user + system) / 1000, bytes });
    }
    const [ms, cpu] = [median(runs.map((run) => run.ms)), median(runs.map((run) => run.cpu))];
    console.log(
      `${route}: ${ms.toFixed(0)} ms at the median (target ${TARGET_MS}), ${cpu.toFixed(0)} ms of CPU with the client's, ` +
        `${runs[0]?.ms.toFixed(0)} ms the first time, ${((runs[0]?.bytes ?? 0) / 1000).toFixed(0)} KB.`,
    );
    if (ms > TARGET_MS) process.exitCode = 1;
  }
} finally {
  await server.close();
}
