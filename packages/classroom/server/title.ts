import { cleanedBy, withoutControls } from '@tumbletile/protocol';
import { refuse } from '../messages/index.ts';
import { LONGEST_TITLE } from '../rules/index.ts';

/** Of a list, a class or an assignment. It may be empty. */
export const titleSchema = cleanedBy((title) =>
  title.length > LONGEST_TITLE
    ? refuse('bad-request', 'class.long-title', { most: LONGEST_TITLE })
    : withoutControls(title).trim(),
);
