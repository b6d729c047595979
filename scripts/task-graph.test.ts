import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';

interface Task {
  taskId: string;
  task: string;
  package: string;
  directory: string;
  command: string;
  dependencies: string[];
}

const root = new URL('..', import.meta.url);
const turbo = ['node_modules/turbo/bin/turbo', 'run', 'lint', 'typecheck', 'test', '--dry=json'];
const plan = execFileSync(process.execPath, turbo, {
  cwd: root,
  encoding: 'utf8',
  maxBuffer: Infinity,
});
const { tasks } = JSON.parse(plan) as { tasks: Task[] };
const inWorkspaces = tasks.filter((task) => task.package !== '//');

/** The workspaces whose files go into a task's hash. */
function hashedBy(taskId: string): Set<string> {
  const reached = new Set([taskId]);
  for (const id of reached)
    for (const next of tasks.find((task) => task.taskId === id)!.dependencies) reached.add(next);
  return new Set([...reached].map((id) => id.split('#')[0]!));
}

function importedIn(directory: string, ignore: string[]): string[] {
  const files = globSync(`${directory}/**/*.{ts,svelte}`, {
    cwd: root,
    ignore: ['**/node_modules', '**/dist', ...ignore],
  });
  const code = files.map((file) => readFileSync(new URL(file, root), 'utf8')).join('\n');
  return [...new Set(code.match(/(?<=(from |import\(?) ?')@tumbletile\/[\w-]+/g))];
}

test('every workspace lints, checks its types and runs its tests', () => {
  const lacking = inWorkspaces.filter(
    ({ task, command }) =>
      ['lint', 'typecheck', 'test'].includes(task) && command === '<NONEXISTENT>',
  );
  expect(lacking.map(({ taskId }) => taskId)).toEqual([]);
});

test('a cached result is dropped when any workspace that it imports changes', () => {
  const unwatched = inWorkspaces
    .filter(({ task }) => task === 'test' || task === 'typecheck')
    .flatMap(({ taskId, task, directory }) => {
      const hashed = hashedBy(taskId);
      return importedIn(directory, task === 'test' ? [] : ['**/*.test.ts'])
        .filter((name) => !hashed.has(name))
        .map((name) => `${taskId} imports ${name}`);
    });
  expect(hashedBy('@tumbletile/web#build')).toContain('@tumbletile/protocol');
  expect(unwatched).toEqual([]);
});
