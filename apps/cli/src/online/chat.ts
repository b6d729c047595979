import { graphemes } from '@tumbletile/protocol';
import { isCharacter, type Input, type KeyHelp } from '@tumbletile/terminal';

export const TALK_KEY = 't';

export const DRAFT_KEYS: readonly KeyHelp[] = [
  ['Enter', 'sends'],
  ['Esc', 'cancels'],
];

const LABEL = ' Say: ';

/** The message in a pipe's line `say Good luck!`, or `null` if the line is anything else. */
export function messageIn(line: string): string | null {
  return /^\s*say\s(.*)$/is.exec(line)?.[1] ?? null;
}

/** Collects keys until Enter, showing the draft as it grows. It is empty if it is cancelled. */
export async function compose(input: Input, show: (draft: string) => void): Promise<string> {
  let draft = '';
  for (;;) {
    show(draft);
    const key = await input.next();
    if (key === null || key === 'escape') return '';
    if (key === 'return' || key === 'enter') return draft.trim();
    if (key === 'backspace') draft = graphemes(draft).slice(0, -1).join('');
    else if (isCharacter(key)) draft += key;
  }
}

/** The draft on one line: its end, if it is too long for that. */
export function drawDraft(draft: string, columns: number): string {
  const room = Math.max(1, columns - LABEL.length - 1);
  return `${LABEL}${graphemes(draft).slice(-room).join('')}▏`;
}
