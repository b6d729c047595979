import { createNonce } from '@tumbletile/client';
import type { Command, RoomState } from '@tumbletile/protocol';
import { findGame } from '../games.ts';

/** Something to do in a room other than a move: a key on a terminal, or a word in a pipe. */
export interface RoomAction {
  key: string;
  word: string;
  label: string;
  command(): Command;
}

const START: RoomAction = {
  key: 's',
  word: 'start',
  label: 'starts',
  command: () => ({ type: 'start' }),
};
const ADD_BOT: RoomAction = {
  key: 'b',
  word: 'bot',
  label: 'adds a bot',
  command: () => ({ type: 'add-bot' }),
};
const REMATCH: RoomAction = {
  key: 'r',
  word: 'rematch',
  label: 'asks for a rematch',
  command: () => ({ type: 'rematch', nonce: createNonce() }),
};
export const LAST_CALL: RoomAction = {
  key: 'l',
  word: 'last-call',
  label: 'starts the rematch in 20 s, with those who are ready',
  command: () => ({ type: 'last-call' }),
};

export function actionsIn({
  phase,
  you,
  seats,
  settings,
  game,
  waitingOn,
  clock,
}: RoomState): RoomAction[] {
  switch (phase) {
    case 'lobby':
      if (!you.host) return [];
      return seats.length < settings.maxSeats && !settings.supervised ? [START, ADD_BOT] : [START];
    case 'playing': {
      const isDone = you.seats.length > 0 && !you.seats.some((seat) => waitingOn.includes(seat));
      const label = findGame(game)?.lastCall;
      return label && isDone && !clock && !settings.supervised ? [{ ...LAST_CALL, label }] : [];
    }
    case 'finished':
      if (settings.supervised || you.seats.length === 0) return [];
      if (you.seats.some((seat) => !seats[seat]?.ready)) return [REMATCH];
      return clock ? [] : [LAST_CALL];
  }
}
