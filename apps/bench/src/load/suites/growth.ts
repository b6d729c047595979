import { scratchFolder } from '../../paths.ts';
import { startTumbletile } from '../contenders/tumbletile.ts';
import { alternate, finish, openTables, warmUp } from '../drive.ts';
import { cpuOf, medianAndRatio } from '../figures.ts';
import type { Report } from '../report.ts';
import type { Scale } from '../scale.ts';

export async function growth(scale: Scale): Promise<Report> {
  const [few, many, matches] = [scale.of(250), scale.of(2500), scale.of(100_000)];
  const full = scratchFolder();
  // It brings the whole server with it, which the generator of no other suite should carry.
  const { fillWithMatches } = await import('../fill-store.ts');
  await fillWithMatches(full, matches);
  const cases = [
    { label: `${few} rooms, an empty store`, load: await openTables(await startTumbletile(), few) },
    { label: `${many} rooms`, load: await openTables(await startTumbletile(), many) },
    {
      label: `${matches} finished matches stored`,
      load: await openTables(await startTumbletile('snakes', full), few),
    },
    {
      label: 'Word races in place of throws',
      load: await openTables(await startTumbletile('words'), few),
    },
  ];
  const loads = cases.map(({ load }) => load);
  await warmUp(loads, scale);
  const schedule = { ...scale, rounds: scale.of(15) };
  const paced = await alternate(loads, schedule, scale.rate);
  const flat = await alternate(loads, schedule);
  await finish(loads);

  return {
    title: 'CPU a move, with one thing changed at a time',
    head: ['Case', 'Flat out', `At ${scale.rate} moves a second`],
    rows: cases.map(({ label }, index) => [
      label,
      ...[flat, paced].map((slices) =>
        medianAndRatio(slices[index] ?? [], slices[0] ?? [], cpuOf, 'µs'),
      ),
    ]),
  };
}
