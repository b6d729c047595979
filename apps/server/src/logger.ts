import { pino, type Logger } from 'pino';

const LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'];

/** Readable on a terminal, and JSON anywhere else. */
export async function createLogger(): Promise<Logger> {
  const level = process.env.TUMBLETILE_LOG_LEVEL?.toLowerCase() || 'info';
  if (!LEVELS.includes(level))
    throw new Error(`TUMBLETILE_LOG_LEVEL must be one of ${LEVELS.join(', ')}.`);
  const options = { level };
  // On a full disk, pino's own destination retries for ever. This one drops the line.
  if (!process.stdout.isTTY) return pino(options, process.stdout);
  const { default: pretty } = await import('pino-pretty');
  return pino(
    options,
    pretty({ ignore: 'pid,hostname', translateTime: 'SYS:HH:MM:ss', sync: true }),
  );
}
