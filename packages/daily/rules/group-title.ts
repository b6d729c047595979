import { cleanName, isRefusal, withoutControls, type Refusal } from '@tumbletile/protocol';
import { refuse } from '../messages/index.ts';

export const TITLE_LENGTH = 60;

/** A group's title as it is stored and shown. */
export function cleanTitle(raw: string): string | Refusal {
  const characters = [...withoutControls(raw).trim()];
  if (characters.length > TITLE_LENGTH)
    return refuse('bad-request', 'group.title.too-long', { most: TITLE_LENGTH });
  // A name is refused if it draws nothing, which is the test that a title needs too.
  if (characters.every((character) => isRefusal(cleanName(character))))
    return refuse('bad-request', 'group.title.empty');
  return characters.join('').normalize('NFC');
}
