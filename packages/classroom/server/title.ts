import { cleanedBy, withoutControls } from '@tumbletile/protocol';
import { refuse } from '../messages/index.ts';
import { LONGEST_TITLE } from '../rules/index.ts';

/** Of a list, a class or an assignment. It may be empty. */
export const titleSchema = cleanedBy((title) =>
  title.length > LONGEST_TITLE
    ? refuse('bad-request', 'class.long-title', { most: LONGEST_TITLE })
    : withoutControls(title).trim(),
);

const WORDS_IN_TITLE = 3;

/** For a list that was given no title. */
export function titleFrom(words: readonly string[]): string {
  const first = words
    .slice(0, WORDS_IN_TITLE)
    .join(', ')
    .toLowerCase()
    .slice(0, LONGEST_TITLE - 1);
  return (
    first.charAt(0).toUpperCase() + first.slice(1) + (words.length > WORDS_IN_TITLE ? '…' : '')
  );
}
