import { cleanName, isRefusal } from '@tumbletile/protocol';
import type { Terminal } from './terminal.ts';

/** Asks until the name is a good one. `null` if the input ends first. */
export async function askName(
  terminal: Terminal,
  question: string,
  usual: string,
): Promise<string | null> {
  for (;;) {
    const answer = await terminal.ask(`${question} (Enter keeps "${usual}"):`);
    if (answer === null) return null;
    const name = answer === '' ? usual : cleanName(answer);
    if (!isRefusal(name)) return name;
    terminal.screen.print(name.message);
  }
}
