import { LONGEST_LIST } from '../options.ts';

export function problemWithSize(count: number): string | null {
  if (count === 0) return 'A list needs at least one word.';
  if (count <= LONGEST_LIST) return null;
  return `This list has ${count} words, and ${LONGEST_LIST} is the most that a list can have.`;
}
