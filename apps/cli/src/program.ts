import { Command, type OptionValues } from 'commander';
import { version } from '../../../package.json';
import { applyEnvironment } from './flags/environment.ts';
import * as hosting from './flags/hosting.ts';
import * as playing from './flags/playing.ts';
import * as studying from './flags/studying.ts';
import type { Host } from './host.ts';
import type { Outcome } from './outcome.ts';

interface Subcommand<Flags> {
  run(flags: Flags, host: Host): Outcome | Promise<Outcome>;
}

const EXAMPLES = `
Examples:
  tumbletile serve         start a server, and play in the browser
  tumbletile snakes        play on this keyboard
  tumbletile help words    see the flags of one command`;

export async function runProgram(args: readonly string[], host: Host): Promise<Outcome> {
  let outcome: Outcome = 0;
  const program = new Command('tumbletile')
    .description('Snakes and Ladders and word solitaire, in the browser and in the terminal.')
    .version(version, '-v, --version', 'show the version')
    .helpOption('-h, --help', 'show this help')
    .helpCommand('help [command]', 'show the help for a command')
    .addHelpText('after', EXAMPLES)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => host.stdout.write(text),
      writeErr: (text) => host.stderr.write(text),
      outputError: () => undefined,
    });

  /** A command's code is loaded only when it runs. Its arguments reach it among its flags. */
  function add<Flags>(command: Command, load: () => Promise<Subcommand<Flags>>): void {
    program.addCommand(command.copyInheritedSettings(program));
    command.action(async () => {
      const refusal = applyEnvironment(command, host.env);
      const flags: OptionValues = { ...command.opts() };
      command.registeredArguments.forEach((argument, index) => {
        flags[argument.name()] = command.processedArgs[index];
      });
      outcome = refusal ?? (await (await load()).run(flags as Flags, host));
    });
  }

  add(hosting.serve(), () => import('./commands/serve.ts'));
  add(playing.snakes(), () => import('./commands/snakes.ts'));
  add(playing.words(), () => import('./commands/words.ts'));
  add(playing.join(), () => import('./commands/join.ts'));
  add(studying.solve(), () => import('./commands/solve.ts'));
  add(studying.odds(), () => import('./commands/odds.ts'));
  add(studying.verify(), () => import('./commands/verify.ts'));
  add(hosting.backup(), () => import('./commands/backup.ts'));
  add(hosting.moveToPostgres(), () => import('./commands/move-to-postgres.ts'));

  // Commander answers `help` for an unknown command with the whole usage, and never names it.
  const [first, topic] = args;
  const isUnknown =
    topic &&
    !/^(-|help$)/.test(topic) &&
    !program.commands.some((command) => command.name() === topic);
  const line = first === 'help' && isUnknown ? [topic] : args;
  await program.parseAsync(line.length === 0 ? ['--help'] : line, { from: 'user' });
  return outcome;
}
