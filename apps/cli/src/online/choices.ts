import { createNonce } from '@tumbletile/client';
import type { Command, RoomState } from '@tumbletile/protocol';

/** Something to do in a room other than a move: a key on a terminal, or a word in a pipe. */
export interface Choice {
  key: string;
  word: string;
  label: string;
  command(): Command;
}

const START: Choice = {
  key: 's',
  word: 'start',
  label: 'starts',
  command: () => ({ type: 'start' }),
};
const ADD_BOT: Choice = {
  key: 'b',
  word: 'bot',
  label: 'adds a bot',
  command: () => ({ type: 'add-bot' }),
};
const REMATCH: Choice = {
  key: 'r',
  word: 'rematch',
  label: 'asks for a rematch',
  command: () => ({ type: 'rematch', nonce: createNonce() }),
};
export const LAST_CALL: Choice = {
  key: 'l',
  word: 'last-call',
  label: 'ends the race once no one has moved for a minute',
  command: () => ({ type: 'last-call' }),
};

export function choicesIn({
  phase,
  you,
  seats,
  settings,
  game,
  waitingOn,
  clock,
}: RoomState): Choice[] {
  switch (phase) {
    case 'lobby':
      if (!you.host) return [];
      return seats.length < settings.maxSeats && !settings.supervised ? [START, ADD_BOT] : [START];
    case 'playing': {
      const isDone = you.seats.length > 0 && !you.seats.some((seat) => waitingOn.includes(seat));
      return game === 'words' && isDone && !clock && !settings.supervised ? [LAST_CALL] : [];
    }
    case 'finished':
      return !settings.supervised && you.seats.some((seat) => !seats[seat]?.ready) ? [REMATCH] : [];
  }
}
