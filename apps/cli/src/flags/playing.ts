import { examples, path, Setting, webAddress } from '@tumbletile/terminal';
import { Command } from 'commander';
import { FEATURES } from '../features.ts';

export function join(): Command {
  const server = new Setting(
    '--server <url>',
    'the server of a bare code (default: http://localhost:3000)',
  );
  return new Command('join')
    .description('take a seat in an online room')
    .argument('<room>', "the room's code, or its link")
    .addOption(server.argParser(webAddress))
    .option('--name <name>', 'your name at the table')
    .addHelpText(
      'after',
      examples('join K7M2PX --name Ada', 'join https://games.example/r/K7M2PX'),
    );
}

export function verify(): Command {
  return FEATURES.flatMap(({ flags }) => flags?.verify?.() ?? [])
    .reduce((command, flag) => command.addOption(flag), new Command('verify'))
    .description('check that a replay is genuine')
    .argument('<file>', 'the replay', path)
    .addHelpText('after', examples('verify replay.json'));
}
