import { once } from 'node:events';
import { startStack } from './stack/stack.ts';

const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
const stack = await startStack();
console.log(
  [
    `nginx       ${stack.url}`,
    ...stack.nodes.map((node, index) => `Node ${index + 1}      ${node.url}`),
    `PostgreSQL  ${stack.postgres.url}`,
    'Press Ctrl-C to stop them and delete their data.',
  ].join('\n'),
);
await stopped;
await stack.close();
