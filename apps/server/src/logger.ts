import { pino, type Logger } from 'pino';

/** Readable on a terminal, and JSON anywhere else. */
export async function createLogger(): Promise<Logger> {
  const options = { level: process.env.TUMBLETILE_LOG_LEVEL ?? 'info' };
  if (!process.stdout.isTTY) return pino(options);
  const { default: pretty } = await import('pino-pretty');
  return pino(
    options,
    pretty({ ignore: 'pid,hostname', translateTime: 'SYS:HH:MM:ss', sync: true }),
  );
}
