import type { RoomConnection } from '@tumbletile/client';
import type { Answer, RoomState } from '@tumbletile/protocol';
import type { Terminal } from '../terminal/terminal.ts';
import { choicesIn } from './choices.ts';
import { seatToMove } from './match.ts';
import { printable } from './printable.ts';
import type { RoomScreen } from './room-screen.ts';

export interface Sitting {
  connection: RoomConnection;
  display: RoomScreen;
  terminal: Terminal;
}

/** Acts on each key as it comes, until the player quits. */
export async function playByKeys(sitting: Sitting): Promise<void> {
  for (;;) {
    const key = await sitting.terminal.press();
    if (key === null || key === 'q') return;
    await act(key, sitting);
  }
}

/**
 * Reads a line only when there is something to do with it, so a script need not know whose turn
 * it is. It ends with the input, or with the match.
 */
export async function playByLines(sitting: Sitting): Promise<void> {
  const { connection, display, terminal } = sitting;
  const arrival = await connection.until();
  const hasEnded = (room: RoomState): boolean =>
    room.phase === 'finished' && (arrival.phase !== 'finished' || room.match !== arrival.match);
  const isWanted = (room: RoomState): boolean =>
    room.phase === 'playing' ? seatToMove(room) !== undefined : choicesIn(room).length > 0;
  const ending = connection.until(hasEnded).then(() => terminal.input.close());
  ending.catch(() => undefined);

  for (;;) {
    const wanted = connection.until((room) => hasEnded(room) || isWanted(room));
    const outOfInput = terminal.input.peek().then((line) => (line === null ? null : wanted));
    const room = await Promise.race([wanted, outOfInput]);
    await display.shown;
    if (!room || hasEnded(room)) return;
    terminal.screen.print(promptIn(printable(room), display));

    if ((await terminal.input.peek()) === null) return;
    // The room may have moved on while the line was awaited.
    const now = await connection.until((later) => hasEnded(later) || isWanted(later));
    const line = await terminal.press();
    if (line === null || line === 'q' || line === 'quit') return;
    if (now.phase === 'lobby' && (line === 'start' || line === '')) {
      await connection.until(
        ({ phase, seats, settings }) => phase !== 'lobby' || seats.length >= settings.minSeats,
      );
    }
    await act(now.phase === 'lobby' && line === '' ? 'start' : line, sitting);
  }
}

function promptIn(room: RoomState, display: RoomScreen): string {
  const seat = seatToMove(room);
  if (seat !== undefined) return display.match?.prompt(room, seat) ?? '';
  return `Type ${choicesIn(room)
    .map(({ word }) => word)
    .join(', ')} or quit.`;
}

async function act(pressed: string, { connection, display, terminal }: Sitting): Promise<void> {
  await display.shown;
  const room = await connection.until();
  const seat = seatToMove(room);
  const move = seat === undefined ? undefined : display.match?.moveOf(pressed);
  const choice = choicesIn(room).find(
    ({ key, word }) => pressed === (terminal.hasKeys ? key : word),
  );
  let answer: Answer;
  if (seat !== undefined && move) answer = await connection.move(seat, move);
  else if (choice) answer = await connection.send(choice.command());
  else return display.notify(terminal.hasKeys ? '' : 'That is not one of the choices.');
  display.notify(answer.ok || connection.status === 'closed' ? '' : answer.message);
}
