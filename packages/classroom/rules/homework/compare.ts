/** One place in a spelling. `given` is missing for a letter left out, `wanted` for one too many. */
export interface Column {
  given?: string;
  wanted?: string;
}

const bare = (letter: string): string => letter.normalize('NFD').charAt(0);

/** A wrong accent costs less than a wrong letter, so that E is set against É. */
function costOf({ given, wanted }: Column): number {
  if (given === wanted) return 0;
  return given && wanted && bare(given) === bare(wanted) ? 1 : 2;
}

interface Alignment {
  cost: number;
  columns: Column[];
}

function extended(from: Alignment | undefined, column: Column): Alignment[] {
  return from ? [{ cost: from.cost + costOf(column), columns: [...from.columns, column] }] : [];
}

/** Sets a spelling against the right one, letter by letter, with the fewest differences. */
export function compareSpelling(spelling: string, word: string): Column[] {
  // Each row has the best alignment of so many letters of the spelling with each start of the word.
  let above: Alignment[] = [];
  for (const given of [undefined, ...spelling]) {
    const row: Alignment[] = [];
    for (const [at, wanted] of [undefined, ...word].entries()) {
      // Of equal ways the first is taken, so two swapped letters stay opposite each other.
      const ways = [
        ...extended(above[at - 1], { given, wanted }),
        ...extended(above[at], { given }),
        ...extended(row[at - 1], { wanted }),
      ];
      row.push(ways.sort((a, b) => a.cost - b.cost)[0] ?? { cost: 0, columns: [] });
    }
    above = row;
  }
  return above.at(-1)?.columns ?? [];
}
