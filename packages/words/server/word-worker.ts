import { builtInLexicons } from '@tumbletile/lexicon';
import { Tinypool } from 'tinypool';
import { createTasks } from './tasks.ts';

const { ownWords } = Tinypool.workerData as { ownWords: string | null };

export default createTasks(builtInLexicons(), ownWords);
