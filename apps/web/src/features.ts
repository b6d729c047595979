import admin from '@tumbletile/admin/web';
import alerts from '@tumbletile/alerts/web';
import classroom from '@tumbletile/classroom/web';
import homework from '@tumbletile/classroom/web/homework';
import daily from '@tumbletile/daily/web';
import snakes from '@tumbletile/snakes/web';
import type { WebFeature } from '@tumbletile/ui/feature.ts';
import words from '@tumbletile/words/web';

export const FEATURES: readonly WebFeature[] = [
  snakes,
  words,
  homework,
  daily,
  classroom,
  alerts,
  admin([snakes, words]),
];
