import { createTasks } from '../server/tasks.ts';
import { LoadedLexicons } from './lexicons.ts';
import type { Job, Outcome } from './solver.ts';

const lexicons = new LoadedLexicons();
const tasks = createTasks(lexicons.get);

function outcomeOf({ name, input, files }: Job): Outcome {
  try {
    for (const [language, ofLanguage] of files) lexicons.add(language, ofLanguage);
    return { result: tasks[name](input as never) };
  } catch (error) {
    return { error: String(error) };
  }
}

addEventListener('message', ({ data }: MessageEvent<Job>) => postMessage(outcomeOf(data)));
