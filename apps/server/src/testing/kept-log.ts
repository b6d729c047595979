import { pino, type Logger } from 'pino';

export type LogLine = { msg: string } & Record<string, unknown>;

/** A real logger, whose lines are kept as it writes them. */
export function keptLog(): { logger: Logger; lines: LogLine[] } {
  const lines: LogLine[] = [];
  const write = (line: string): void => void lines.push(JSON.parse(line) as LogLine);
  return { logger: pino({ base: null, timestamp: false }, { write }), lines };
}
