import type { Refusal } from '@tumbletile/protocol';
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Environment } from './process-io.ts';
import { failure } from './outcome.ts';
import { yesOrNo } from './flag-values.ts';

/**
 * A flag that also reads `TUMBLETILE_<FLAG>`, and then any other variable named. Commander's own
 * `env` takes one name, and counts a switch as on even when its variable says `false`.
 */
export class Setting extends Option {
  readonly variables: string[];

  constructor(flags: string, description: string, ...others: string[]) {
    super(flags, description);
    this.variables = [`TUMBLETILE_${this.name().toUpperCase().replaceAll('-', '_')}`, ...others];
  }
}

/** Fills in the settings that the command line left out. An empty variable counts as unset. */
export function applyEnvironment(command: Command, env: Environment): Refusal | null {
  for (const option of command.options) {
    const key = option.attributeName();
    if (!(option instanceof Setting) || command.getOptionValueSource(key) === 'cli') continue;
    const variable = option.variables.find((name) => env[name]);
    const text = variable && env[variable];
    if (!text) continue;
    try {
      const value = option.negate ? !yesOrNo(text) : (option.parseArg?.(text, text) ?? text);
      command.setOptionValueWithSource(key, value, 'env');
    } catch (error) {
      if (!(error instanceof InvalidArgumentError)) throw error;
      return failure(`${variable} cannot be '${text}': ${error.message.replace('It', 'it')}`);
    }
  }
  return null;
}
