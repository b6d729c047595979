// A worker does not inherit the loader that lets its parent run TypeScript. The bundle needs none.
import { Tinypool } from 'tinypool';
import { register } from 'tsx/esm/api';

register();
export default (await import(Tinypool.workerData.script)).default;
