import { parentPort, workerData } from 'node:worker_threads';
import { createTasks, type Tasks } from './tasks.ts';

const tasks = createTasks(workerData as string | null);

parentPort?.on('message', ({ name, input }: { name: keyof Tasks; input: never }) => {
  parentPort?.postMessage(tasks[name](input));
});
