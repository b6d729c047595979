/** A queue: an index into a list that never changes. */
export interface Deck {
  readonly tiles: string;
  readonly next: number;
}

export function deckOf(tiles: string): Deck {
  return { tiles, next: 0 };
}

export function deckSize(deck: Deck): number {
  return deck.tiles.length - deck.next;
}

/** The next tiles to be drawn, as many as there are up to `count`. */
export function upcoming(deck: Deck, count: number): string {
  return deck.tiles.slice(deck.next, deck.next + count);
}

export function withoutTop(deck: Deck): Deck {
  return { tiles: deck.tiles, next: deck.next + 1 };
}
