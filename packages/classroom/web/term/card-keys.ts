// The server cannot tell a key again, so the browser that made a card keeps it for reprinting.
// That browser could replace any card, so the keys give it nothing more.
import { recall, remember } from '@tumbletile/ui/device/storage.ts';
import type { Card, SchoolClass } from '../../rules/homework/index.ts';

type Kept = Record<string, Pick<Card, 'card' | 'key'>>;

const placeFor = (classId: string): string => `class-keys:${classId}`;

export function keepKeys(classId: string, cards: readonly Card[]): void {
  const kept = recall<Kept>(placeFor(classId), {});
  for (const { id, card, key } of cards) kept[id] = { card, key };
  remember(placeFor(classId), kept);
}

export function forgetKeys(classId: string): void {
  remember(placeFor(classId), null);
}

/** The class's working cards that this browser can print. */
export function printableCards({ id, pupils }: Pick<SchoolClass, 'id' | 'pupils'>): Card[] {
  const kept = recall<Kept>(placeFor(id), {});
  return pupils.flatMap((pupil) => {
    const { card, key = '' } = kept[pupil.id] ?? {};
    return card === pupil.card ? { ...pupil, key } : [];
  });
}

/** Drops the keys of cards that were replaced elsewhere, and of pupils who have gone. */
export function keepOnlyKeysOf(details: SchoolClass): void {
  const cards = printableCards(details);
  forgetKeys(details.id);
  if (cards.length > 0) keepKeys(details.id, cards);
}
