import type { Strength } from '@tumbletile/protocol';

export const STRENGTH_CHOICES: readonly { value: Strength; label: string }[] = [
  { value: 'easy', label: 'Easy' },
  { value: 'medium', label: 'Medium' },
  { value: 'hard', label: 'Hard' },
];
