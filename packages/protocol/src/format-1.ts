// Names from the first release that stay on the wire, though only one game gives them a meaning.

/** The marks that have a field of their own, in updates and in replays. */
export interface MarkFields {
  /** A hint was taken in this match. */
  helped: boolean;
}

export function markFields(marks: readonly string[]): MarkFields {
  return { helped: marks.includes('helped') };
}
