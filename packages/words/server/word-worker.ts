import { Tinypool } from 'tinypool';
import { createTasks } from './tasks.ts';

export default createTasks((Tinypool.workerData as { ownWords: string | null }).ownWords);
