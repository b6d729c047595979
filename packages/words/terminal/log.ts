import { describe, type LogContext, type SeenEvent } from '../rules/index.ts';

const SHOWN_BY_TILES: readonly SeenEvent['type'][] = ['drew', 'placed', 'took-back'];

/** The lines for the log. Where tiles are drawn, it leaves out what they show by themselves. */
export function logOf(events: readonly SeenEvent[], context: LogContext, draws: boolean): string[] {
  return events
    .filter(({ type }) => !(draws && SHOWN_BY_TILES.includes(type)))
    .flatMap((event) => describe(event, context));
}
