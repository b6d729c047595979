import {
  applyEnvironment,
  type Outcome,
  type ProcessIo,
  type Subcommand,
} from '@tumbletile/terminal';
import { Command, type OptionValues } from 'commander';
import { description, version } from '../../../package.json';
import { FEATURES } from './features.ts';
import * as hosting from './flags/hosting.ts';
import * as playing from './flags/playing.ts';

const SUBCOMMANDS: Subcommand[] = [
  { define: hosting.serve, load: () => import('./commands/serve.ts') },
  ...FEATURES.flatMap(({ commands = [] }) => commands),
  { define: playing.join, load: () => import('./commands/join.ts') },
  { define: playing.verify, load: () => import('./commands/verify.ts') },
  { define: hosting.backup, load: () => import('./commands/backup.ts') },
  { define: hosting.restore, load: () => import('./commands/restore.ts') },
  { define: hosting.moveToPostgres, load: () => import('./commands/move-to-postgres.ts') },
];

const EXAMPLES = `
Examples:
  tumbletile serve         start a server, and play in the browser
  tumbletile help serve    see the flags of one command`;

export async function runProgram(args: readonly string[], io: ProcessIo): Promise<Outcome> {
  let outcome: Outcome = 0;
  const program = new Command('tumbletile')
    .description(description)
    .version(version, '-v, --version', 'show the version')
    .helpOption('-h, --help', 'show this help')
    .helpCommand('help [command]', 'show the help for a command')
    .addHelpText('after', EXAMPLES)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => io.stdout.write(text),
      writeErr: (text) => io.stderr.write(text),
      outputError: () => undefined,
    });

  for (const { define, load } of SUBCOMMANDS) {
    const command = define();
    program.addCommand(command.copyInheritedSettings(program));
    command.action(async () => {
      const refusal = applyEnvironment(command, io.env);
      const flags: OptionValues = { ...command.opts() };
      command.registeredArguments.forEach((argument, index) => {
        flags[argument.name()] = command.processedArgs[index];
      });
      outcome = refusal ?? (await (await load()).run(flags as never, io));
    });
  }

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
