import { expect, test } from 'vitest';
import { figure, markdown, sideBySide, type Cell } from './report.ts';

const withRatio = (value: number, ratio: number): Cell => ({ value, unit: 'µs', ratio });

test.each<{ runs: Cell[]; shown: string }>([
  { runs: [figure(1.2345, 'ms')], shown: '1.23 ms' },
  { runs: [figure(224_953)], shown: '224953' },
  { runs: [figure(9, '%'), figure(100, '%'), figure(20, '%')], shown: '20% (9–100)' },
  { runs: [figure(4), figure(4), figure(4)], shown: '4' },
  { runs: [withRatio(266.4, 1.8)], shown: '266 µs (1.80×)' },
  {
    runs: [withRatio(300, 1.5), withRatio(250, 1.7), withRatio(280, 1.9)],
    shown: '280 µs (250–300), 1.70× (1.50–1.90)',
  },
  { runs: ['One node', 'One node'], shown: 'One node' },
])('a cell is shown as $shown', ({ runs, shown }) => {
  const reports = runs.map((cell) => ({ title: 'Title', head: ['Head'], rows: [[cell]] }));
  expect(markdown(reports).split('\n').at(-1)).toBe(`| ${shown} |`);
});

test('cases stand side by side, with a gap where one lacks a figure', () => {
  const cases = new Map<string, Record<string, Cell>>([
    ['Fast', { Moves: figure(9) }],
    ['Slow', { Moves: figure(3), Syncs: figure(2) }],
  ]);
  expect(markdown([sideBySide('Disks', cases)])).toBe(
    '\nDisks\n\n| Figure | Fast | Slow |\n| --- | --- | --- |\n| Moves | 9 | 3 |\n| Syncs |  | 2 |',
  );
});
