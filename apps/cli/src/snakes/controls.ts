import type { Hint } from '../terminal/hints.ts';

/** The keys, while it is this player's throw. */
export function hintsFor(name = ''): Hint[] {
  return [
    ['Space', `throws for ${name}`],
    ['Q', 'quits'],
  ];
}

/** What a pipe is told instead. */
export function promptFor(name = ''): string {
  return `${name}, press Enter to throw.`;
}
