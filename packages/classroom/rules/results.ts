export interface Pupil {
  /** The same from round to round. */
  player: number;
  name: string;
}

const { compare } = new Intl.Collator('en', { numeric: true });

export const byName = (a: { name: string }, b: { name: string }): number => compare(a.name, b.name);

/** What one pupil did in one round. Each word appears once, however often it was scored. */
export interface PupilRound {
  player: number;
  score: number;
  /** Words of the list, whether or not the deck was made from them. */
  made: string[];
  /** The round's words that the pupil did not make. */
  missed: string[];
  others: string[];
}

export interface ClassRound {
  match: number;
  finishedAt: string;
  /** The words that the deck was made from. */
  words: string[];
  /** The value of the whole deck. */
  total: number;
  pupils: PupilRound[];
}

/** `GET /api/rooms/:code/results` */
export interface ClassResults {
  pupils: Pupil[];
  rounds: ClassRound[];
}

/** `GET /api/rooms/:code/results.csv?separator=…` */
export const SEPARATORS = { comma: ',', semicolon: ';' };
export type Separator = keyof typeof SEPARATORS;

export interface MissedWord {
  word: string;
  missed: number;
  /** How many times a pupil was dealt it. */
  dealt: number;
}

/** Every word of these rounds, the one missed by the largest share of pupils first. */
export function missedWords(rounds: readonly ClassRound[]): MissedWord[] {
  const counts = new Map<string, MissedWord>();
  for (const { words, pupils } of rounds) {
    for (const word of words) {
      const { missed = 0, dealt = 0 } = counts.get(word) ?? {};
      const missing = pupils.filter((pupil) => pupil.missed.includes(word));
      counts.set(word, { word, missed: missed + missing.length, dealt: dealt + pupils.length });
    }
  }
  return [...counts.values()].sort((a, b) => b.missed * a.dealt - a.missed * b.dealt);
}
