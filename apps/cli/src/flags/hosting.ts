import {
  basePath,
  examples,
  path,
  proxyCount,
  Setting,
  takes,
  webAddress,
  wholeNumber,
} from '@tumbletile/terminal';
import { Command, type Option } from 'commander';
import { FEATURES } from '../features.ts';

const port = wholeNumber(0, 65_535);

/** Such as `https://portal.example.org`, or `https://*.example.org` for all of a domain's. */
function origins(text: string): string[] {
  return text.split(',').map((part) => {
    const origin = /^https?:\/\/(\*\.)?[a-z\d-]+(\.[a-z\d-]+)*(:\d+)?(?=\/?$)/i.exec(part.trim());
    return origin?.[0] ?? takes('origins such as https://portal.example.org, with commas between');
  });
}

function data(): Option {
  return new Setting(
    '--data <dir>',
    'where the SQLite file is (default: your data folder)',
  ).argParser(path);
}

function databaseUrl(description: string): Option {
  // It has no reader, since the refusal of one would print the password.
  return new Setting('--database-url <url>', description, 'DATABASE_URL');
}

export function serve(): Command {
  const settings = [
    new Setting('--port <number>', 'the port; 0 takes any free one', 'PORT')
      .argParser(port)
      .default(3000),
    new Setting('--host <address>', 'the address to listen on (default: all)'),
    data(),
    databaseUrl('keep the games in PostgreSQL, not in SQLite'),
    new Setting('--base-path <path>', 'serve under a path, such as /games').argParser(basePath),
    new Setting('--public-url <url>', 'the address for invite links and previews').argParser(
      webAddress,
    ),
    new Setting('--trust-proxy [count]', 'believe the X-Forwarded headers of so many proxies')
      .argParser(proxyCount)
      .preset('1'),
    // The two secrets have no reader, since the refusal of one would print them.
    new Setting('--passphrase <phrase>', 'ask for this before anyone starts a game'),
    new Setting('--admin-token <secret>', 'turn on /admin, which this opens'),
    new Setting('--backup-dir <dir>', "copy SQLite's data here each day").argParser(path),
    new Setting('--backup-days <count>', 'keep so many of those copies (default: 7)').argParser(
      wholeNumber(1, 3650),
    ),
    new Setting('--frame-origins <list>', 'let these sites show the pages in a frame').argParser(
      origins,
    ),
    ...FEATURES.flatMap(({ flags }) => flags?.serve?.() ?? []),
    new Setting('--metrics-port <number>', 'serve Prometheus metrics on this port').argParser(port),
    new Setting('--no-limits', 'lift the limits on rates and per address, for load tests'),
  ];
  return settings
    .reduce((command, setting) => command.addOption(setting), new Command('serve'))
    .description('run the service')
    .addHelpText('after', '\nEach flag also reads TUMBLETILE_<FLAG>, such as TUMBLETILE_BASE_PATH.')
    .addHelpText('after', 'PORT and DATABASE_URL work too.')
    .addHelpText('after', examples('serve', 'serve --port 8080 --base-path /games --trust-proxy'));
}

export function backup(): Command {
  return new Command('backup')
    .description("copy a server's SQLite data, even while it runs")
    .argument('<file>', 'where to write the copy', path)
    .addOption(data())
    .addHelpText('after', examples('backup monday.db --data /var/lib/tumbletile'));
}

export function restore(): Command {
  return new Command('restore')
    .description("replace a stopped server's SQLite data with a backup")
    .argument('<file>', 'the backup', path)
    .addOption(data())
    .addHelpText('after', examples('restore monday.db --data /var/lib/tumbletile'));
}

export function moveToPostgres(): Command {
  return new Command('move-to-postgres')
    .description("copy a stopped server's SQLite data to PostgreSQL")
    .addOption(data())
    .addOption(databaseUrl('the database to fill'))
    .addHelpText(
      'after',
      examples('move-to-postgres --database-url postgres://localhost/tumbletile'),
    );
}
