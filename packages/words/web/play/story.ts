import { describe, valueOf, type Scene, type SeenEvent } from '../../rules/index.ts';

/** The events that a screen tells of. Pupils are not told each other's scores. */
export function worthTelling(
  events: readonly SeenEvent[],
  you: number | null,
  classroom: boolean,
): SeenEvent[] {
  return events.filter(({ seat }) => !classroom || seat === you);
}

/** The log's lines for an event, and what the eye would learn from the tiles turning green. */
export function spoken(event: SeenEvent, scene: Scene): string[] {
  const lines = describe(event, scene);
  if (!('verdict' in event) || event.verdict !== 'scores') return lines;
  return [...lines, `${event.word} would score ${valueOf(event.word)}.`];
}
