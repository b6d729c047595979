import { isWord, type Dictionary } from '../rules/verdict.ts';

/** Letters in a row that some word contains, as a number. */
export type Fragment = number;

const EMPTY: Fragment = 0;
/** Stands for all letters that no word contains. */
export const DEAD: Fragment = -1;

export const AT_START = 0;
export const AT_END = 1;

/** Room for 26 tiles at each end. A larger alphabet widens the table. */
const USUAL_EDGES = 52;
/** An edge never leads to the empty fragment, so a fresh table reads as unknown throughout. */
const UNKNOWN = 0;
/** About 30 MB. */
const MOST_KEPT = 100_000;

/** A dictionary's answers, remembered as a graph: adding a tile is then one read of an array. */
export class Fragments {
  private texts = [''];
  private scoring = [false];
  private byText = new Map([['', EMPTY]]);
  private width = USUAL_EDGES;
  private edges = new Int32Array(USUAL_EDGES * 1024);
  /** By character code, a tile's place among a fragment's edges, counted from 1 in the order met. */
  private readonly places = new Uint16Array(2 ** 16);
  private tileCount = 0;

  constructor(readonly dictionary: Dictionary) {}

  find(text: string): Fragment {
    const known = this.byText.get(text);
    if (known !== undefined) return known;
    if (!this.dictionary.canBecome(text)) return DEAD;
    const fragment = this.texts.push(text) - 1;
    this.scoring.push(isWord(this.dictionary, text));
    this.byText.set(text, fragment);
    if (this.texts.length * this.width > this.edges.length) {
      const edges = new Int32Array(this.edges.length * 2);
      edges.set(this.edges);
      this.edges = edges;
    }
    return fragment;
  }

  /** `letter` is a character code, and `side` is `AT_START` or `AT_END`. */
  add(fragment: Fragment, letter: number, side: number): Fragment {
    if (fragment === DEAD) return DEAD;
    const place = this.places[letter] || this.meet(letter);
    const edge = fragment * this.width + (place - 1) * 2 + side;
    const known = this.edges[edge] ?? UNKNOWN;
    if (known !== UNKNOWN) return known;
    const tile = String.fromCharCode(letter);
    const text = this.text(fragment);
    const found = this.find(side === AT_START ? tile + text : text + tile);
    this.edges[edge] = found;
    return found;
  }

  text(fragment: Fragment): string {
    return this.texts[fragment] ?? '';
  }

  scores(fragment: Fragment): boolean {
    return this.scoring[fragment] ?? false;
  }

  /** Starts afresh if it has grown large. Every fragment handed out before is then void. */
  trim(): void {
    if (this.texts.length < MOST_KEPT) return;
    this.texts = [''];
    this.scoring = [false];
    this.byText = new Map([['', EMPTY]]);
    this.edges.fill(UNKNOWN);
  }

  private meet(letter: number): number {
    this.places[letter] = ++this.tileCount;
    if (this.tileCount * 2 > this.width) {
      // The edges only remember answers, so a wider table can start empty.
      const rows = this.edges.length / this.width;
      this.width += USUAL_EDGES / 2;
      this.edges = new Int32Array(rows * this.width);
    }
    return this.tileCount;
  }
}
