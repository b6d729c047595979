import type { Strength } from '@tumbletile/protocol';

export const STRENGTH_CHOICES: readonly { value: Strength; label: string }[] = [
  { value: 'easy', label: 'Easy' },
  { value: 'medium', label: 'Medium' },
  { value: 'hard', label: 'Hard' },
];

/** A bot has no strength in a game of pure luck. */
export function takesSkill(game: string): boolean {
  return game === 'words';
}
