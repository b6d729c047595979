import { valueOf } from '../tiles.ts';

export const T = {
  lost: 3,
  hand: 1,
  hard: 0.25,
  vowel: 0.15,
  q: 8,
  share: 30,
  reach: 1,
  vshare: 0.4,
  run: 0.3,
};

/** How poor a stage's chances look. It orders the search, and never decides what is possible. */
export type Outlook = (drawn: number, hand: string, lost: number) => number;

const Q = 81;
const U = 85;

export function outlookFor(deck: string, worth: Uint8Array): Outlook {
  const burden = new Float64Array(128);
  const vowel = new Float64Array(128);
  for (const letter of 'ABCDEFGHIJKLMNOPQRSTUVWXYZ') {
    burden[letter.charCodeAt(0)] = T.hard * (valueOf(letter) + ('UIV'.includes(letter) ? 1 : 0));
    vowel[letter.charCodeAt(0)] = 'AEIOU'.includes(letter) ? 1 : letter === 'Y' ? 0.5 : 0;
  }
  const burdenFrom = new Float64Array(deck.length + 1);
  const vowelsFrom = new Float64Array(deck.length + 1);
  for (let at = deck.length - 1; at >= 0; at--) {
    burdenFrom[at] = (burdenFrom[at + 1] ?? 0) + (burden[deck.charCodeAt(at)] ?? 0);
    vowelsFrom[at] = (vowelsFrom[at + 1] ?? 0) + (vowel[deck.charCodeAt(at)] ?? 0);
  }
  const lastQ = deck.lastIndexOf('Q');
  const lastU = deck.lastIndexOf('U');

  return (drawn, hand, lost) => {
    let rank = T.lost * lost + T.hand * hand.length + (burdenFrom[drawn] ?? 0);
    let vowels = vowelsFrom[drawn] ?? 0;
    let hasQ = drawn <= lastQ;
    let hasU = drawn <= lastU;
    let previous = -1;
    for (let at = 0; at < hand.length; at++) {
      const letter = hand.charCodeAt(at);
      const v = vowel[letter] ?? 0;
      rank += burden[letter] ?? 0;
      if (v === previous) rank += T.run;
      previous = v;
      vowels += v;
      hasQ ||= letter === Q;
      hasU ||= letter === U;
    }
    const left = deck.length - drawn + hand.length;
    if (hasQ && !hasU && worth[Q]) rank += T.q;
    return rank + (T.vowel * 20 * (vowels - T.vshare * left) ** 2) / (left + 1);
  };
}
