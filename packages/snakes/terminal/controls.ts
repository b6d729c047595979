import type { KeyHelp } from '@tumbletile/terminal';

/** The keys, while it is this player's throw. */
export function keysFor(name = ''): KeyHelp[] {
  return [
    ['Space', `throws for ${name}`],
    ['Q', 'quits'],
  ];
}

/** What a pipe is told instead. */
export function promptFor(name = ''): string {
  return `${name}, press Enter to throw.`;
}
