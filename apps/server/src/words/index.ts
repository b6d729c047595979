import { randomInt } from 'node:crypto';
import { loadAccepted, loadCommon, type Lexicon } from '@tumbletile/lexicon';
import { createWordBot, createWordsGame, isOpen, type WordBot } from '@tumbletile/words';
import type { HostedGame } from '../services.ts';

/** The word game as a server hosts it. */
export function hostWords(dictionary: Lexicon | undefined): HostedGame {
  let bot: WordBot | undefined;
  const game = createWordsGame(dictionary ?? loadAccepted(), (view, seat, options, strength) => {
    const board = view.boards[seat];
    if (!board || !isOpen(board)) throw new Error('A bot was not shown its own board.');
    bot ??= createWordBot(loadCommon());
    return bot(board, options, strength, { below: (bound) => randomInt(bound) });
  });
  return { game };
}
