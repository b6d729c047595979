import type { Refusal } from '@tumbletile/protocol';
import { refuse } from '../../messages/index.ts';
import { LONGEST_LIST } from '../options.ts';

export function problemWithSize(count: number): Refusal | null {
  if (count === 0) return refuse('bad-request', 'words.list.empty');
  if (count <= LONGEST_LIST) return null;
  return refuse('bad-request', 'words.list.too-long', { count, most: LONGEST_LIST });
}
