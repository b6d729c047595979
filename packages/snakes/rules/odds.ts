import { boardOf, destination, FACES, landing, throwsAgain } from './board.ts';
import type { HouseRules, Square } from './board.ts';

/** Each token's chance to win, given the squares in order of play with the next to move first. */
export type Odds = (squares: readonly Square[]) => number[];

/** Games longer than the table, and longer runs of sixes, are less likely than this. */
const NEGLIGIBLE = 1e-14;

/** Where each face leads from each square, at `square * FACES + die - 1`. The goal keeps its token. */
function transitions(rules: HouseRules): Uint8Array {
  const { goal } = boardOf(rules);
  return Uint8Array.from({ length: (goal + 1) * FACES }, (_, index) => {
    const from = Math.floor(index / FACES);
    return from === goal ? goal : destination(landing(from, (index % FACES) + 1, rules), rules);
  });
}

/** From the chances of being short of the goal after some turns, those after one turn more. */
function oneTurnMore(short: Float64Array, leadsTo: Uint8Array, sixAgain: boolean): Float64Array {
  const goal = short.length - 1;
  const endingFaces = sixAgain ? FACES - 1 : FACES;
  const byLastThrow = short.map((_, from) => {
    let sum = 0;
    for (let face = 0; face < endingFaces; face++)
      sum += short[leadsTo[from * FACES + face] ?? goal] ?? 0;
    return sum / FACES;
  });
  if (!sixAgain) return byLastThrow;
  // The turn is any number of sixes, and then a last throw.
  return short.map((_, from) => {
    let sum = 0;
    for (let at = from, chance = 1; chance > NEGLIGIBLE; chance /= FACES) {
      sum += chance * (byLastThrow[at] ?? 0);
      at = leadsTo[at * FACES + FACES - 1] ?? goal;
    }
    return sum;
  });
}

/** `[turns][square]`: the chance that a lone token is still short of the goal after so many turns. */
export function survivalTable(rules: HouseRules): Float64Array[] {
  const { goal } = boardOf(rules);
  const leadsTo = transitions(rules);
  let short: Float64Array = new Float64Array(goal + 1).fill(1, 0, goal);
  const table = [short];
  while (short.some((chance) => chance > NEGLIGIBLE)) {
    short = oneTurnMore(short, leadsTo, throwsAgain(FACES, rules));
    table.push(short);
  }
  return table;
}

/**
 * Solves the Markov chain once, for any number of positions. Tokens never meet, so a token wins on
 * the turn that it arrives if each of the others is still short after the turns that it has had.
 */
export function oddsUnder(rules: HouseRules): Odds {
  const { goal } = boardOf(rules);
  const table = survivalTable(rules);
  return (squares) => {
    const arrived = squares.indexOf(goal);
    if (arrived >= 0) return squares.map((_, place) => Number(place === arrived));
    const wins = squares.map(() => 0);
    const short = squares.map(() => 1);
    let noWinnerYet = 1;
    for (const row of table) {
      for (let place = 0; place < squares.length && noWinnerYet > NEGLIGIBLE; place++) {
        const stillShort = row[squares[place] ?? goal] ?? 0;
        const stillOpen = (noWinnerYet * stillShort) / (short[place] ?? 1);
        wins[place] = (wins[place] ?? 0) + noWinnerYet - stillOpen;
        short[place] = stillShort;
        noWinnerYet = stillOpen;
      }
    }
    return wins;
  };
}

/** The odds of one position. For many under the same rules, keep `oddsUnder(rules)`. */
export function winChances(squares: readonly Square[], rules: HouseRules): number[] {
  return oddsUnder(rules)(squares);
}
