// A worker does not inherit the loader that lets its parent run TypeScript. The bundle needs none.
import { register } from 'tsx/esm/api';

register();
await import('./word-worker.ts');
