import type { Action } from '../../rules/moves.ts';
import { valueOf } from '../../rules/tiles.ts';
import { SHORTEST_WORD } from '../../rules/verdict.ts';
import type { FragmentValues } from './fragment-values.ts';

/** What a bot takes into account. */
export interface VisibleTiles {
  /** The newest tile first. */
  hand: string;
  word: string;
  /** The face-up tiles that it looks at, the next first. */
  upcoming: string;
  /** How many tiles the deck holds beyond those. */
  unseen: number;
  freeDiscard: boolean;
}

/** Stands for a tile of a word that has become junk. */
const JUNK = '#';
export const DISCARDABLE = JUNK.repeat(SHORTEST_WORD);

// These weights were tuned by playing random decks.
/** A tile in the hand counts for this share of its value, and a Q for no more than an H. */
const HELD_SHARE = 0.75;
const HELD_VALUE = 4;
/** What each move towards a discard costs, as the junk may turn out to stay. */
const JUNK_COST = 0.5;
/** With this many tiles still unseen, an unfinished word and the hand are worth half as much. */
const LAST_TILES = 1.5;

/** The points that each sensible action leads to, if the tiles in sight are then played well. */
export function weighActions(visible: VisibleTiles, values: FragmentValues): Map<Action, number> {
  const { upcoming, unseen, freeDiscard } = visible;
  const { language } = values;
  const known = new Map<string, number>();
  const discount = unseen / (unseen + LAST_TILES);

  function atHorizon(hand: string, word: string): number {
    const toDiscard = SHORTEST_WORD - word.length + 1;
    let points = word === '' ? 0 : (values.byFragment.get(word) ?? -JUNK_COST * toDiscard);
    for (const tile of hand) points += HELD_SHARE * Math.min(valueOf(tile, language), HELD_VALUE);
    return discount * points;
  }

  function grown(word: string, longer: string): string {
    return values.byFragment.has(longer) ? longer : DISCARDABLE.slice(0, word.length + 1);
  }

  function options(hand: string, word: string, drawn: number): [Action, number][] {
    const found: [Action, number][] = [];
    if (values.words.has(word))
      found.push(['score', valueOf(word, language) + best(hand, '', drawn)]);
    if (word === DISCARDABLE && !freeDiscard)
      found.push(['score', best(hand, '', drawn) - discount * JUNK_COST]);
    if (hand !== '') {
      const [tile, rest] = [hand.slice(0, 1), hand.slice(1)];
      found.push(['end', best(rest, grown(word, word + tile), drawn)]);
      if (word !== '') found.push(['start', best(rest, grown(word, tile + word), drawn)]);
    }
    if (drawn < upcoming.length)
      found.push(['draw', best(upcoming.charAt(drawn) + hand, word, drawn + 1)]);
    else if (unseen > 0) found.push(['draw', atHorizon(hand, word)]);
    if (freeDiscard && word !== '') found.push(['discard', best(hand, '', drawn)]);
    return found;
  }

  function best(hand: string, word: string, drawn: number): number {
    const key = `${hand}|${word}|${drawn}`;
    let points = known.get(key);
    if (points === undefined) {
      const outcomes = options(hand, word, drawn).map(([, value]) => value);
      points = outcomes.length > 0 ? Math.max(...outcomes) : 0;
      known.set(key, points);
    }
    return points;
  }

  return new Map(options(visible.hand, visible.word, 0));
}
