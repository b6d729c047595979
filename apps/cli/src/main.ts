import { withoutControls } from '@tumbletile/protocol';
import { failure, type Outcome, type ProcessIo } from '@tumbletile/terminal';
import { CommanderError } from 'commander';
import { runProgram } from './program.ts';

/** Runs one command line, and gives its exit status. */
export async function main(args: readonly string[], io: ProcessIo): Promise<number> {
  io.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, as `head` does, is no fault.
    if (error.code === 'EPIPE') return io.exit(0);
    io.stderr.write(`The output could not be written: ${error.message}.\n`);
    io.exit(1);
  });
  const outcome = await runProgram(args, io).catch(outcomeOf);
  if (typeof outcome === 'number') return outcome;
  io.stderr.write(`${withoutControls(outcome.message.replaceAll('\n', ' '))}\n`);
  return 1;
}

function outcomeOf(error: unknown): Outcome {
  if (!(error instanceof CommanderError)) {
    return failure(error instanceof Error ? error.message : String(error));
  }
  if (error.exitCode === 0 || error.code === 'commander.help') return error.exitCode;
  return failure(asSentence(error.message));
}

/** From commander's "error: option '--port <n>' argument 'x' is invalid. It takes…" and the like. */
function asSentence(message: string): string {
  const text = message
    .replace(/^error: /, '')
    .replace(/\. (?=It |Allowed |Expected )(.)/, (_, first: string) => `: ${first.toLowerCase()}`)
    .replace(/\n\(Did (.*)\)$/, ': did $1');
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}${/[.?]$/.test(text) ? '' : '.'}`;
}
