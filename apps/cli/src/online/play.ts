import type { RoomConnection } from '@tumbletile/client';
import type { Answer, Command, RoomState } from '@tumbletile/protocol';
import { isQuitting, seatToMove, type Terminal } from '@tumbletile/terminal';
import { compose, messageIn, TALK_KEY } from './chat.ts';
import { actionsIn, LAST_CALL } from './room-actions.ts';
import { printable } from './printable.ts';
import type { RoomScreen } from './room-screen.ts';

export interface Session {
  connection: RoomConnection;
  display: RoomScreen;
  terminal: Terminal;
}

/** Acts on each key as it comes, until the player quits. */
export async function playByKeys(session: Session): Promise<void> {
  const { connection, display, terminal } = session;
  for (;;) {
    const key = await terminal.press();
    if (key === null || isQuitting(key)) return;
    if (key === TALK_KEY && connection.room?.settings.chat) {
      const text = await compose(terminal.input, (draft) => display.showDraft(draft));
      display.showDraft(null);
      if (text) await send({ type: 'chat', text }, session);
    } else await act(key, session);
  }
}

/**
 * A move is read only when it can be made, so a script need not know whose turn it is. It ends
 * with the input, or with the match.
 */
export async function playByLines(session: Session): Promise<void> {
  const { connection, display, terminal } = session;
  const arrival = await connection.until();
  const hasEnded = (room: RoomState): boolean =>
    room.phase === 'finished' && (arrival.phase !== 'finished' || room.match !== arrival.match);
  const isWanted = (room: RoomState): boolean =>
    room.phase === 'playing'
      ? seatToMove(room) !== undefined
      : actionsIn(room).some((action) => action !== LAST_CALL);
  const ending = connection.until(hasEnded).then(() => terminal.input.close());
  ending.catch(() => undefined);

  for (;;) {
    const wanted = connection.until((room) => hasEnded(room) || isWanted(room));
    const urgent = terminal.input.peek().then((line) => (needsNoTurn(line) ? null : wanted));
    const room = await Promise.race([wanted, urgent]);
    await display.shown;
    if (room && hasEnded(room)) return;
    if (room) terminal.screen.print(promptIn(printable(room), display));

    const next = await terminal.input.peek();
    const text = next === null ? null : messageIn(next);
    if (text !== null) {
      await terminal.input.next();
      await send({ type: 'chat', text }, session);
      continue;
    }
    // The room may have moved on while the line was awaited.
    const now = await connection.until(
      (later) => needsNoTurn(next) || hasEnded(later) || isWanted(later),
    );
    const line = await terminal.press();
    if (line === null || isQuitting(line)) return;
    if (now.phase === 'lobby' && (line === 'start' || line === '')) {
      await connection.until(
        ({ phase, seats, settings }) => phase !== 'lobby' || seats.length >= settings.minSeats,
      );
    }
    await act(now.phase === 'lobby' && line === '' ? 'start' : line, session);
  }
}

/** Whether a line, or the end of input, is acted on while the room waits for someone else. */
function needsNoTurn(line: string | null): boolean {
  if (line === null || messageIn(line) !== null) return true;
  const word = line.trim().toLowerCase();
  return isQuitting(word) || word === LAST_CALL.word;
}

function promptIn(room: RoomState, display: RoomScreen): string {
  const seat = seatToMove(room);
  if (seat !== undefined) return display.match?.prompt(room, seat) ?? '';
  return `Type ${actionsIn(room)
    .map(({ word }) => word)
    .join(', ')} or quit.`;
}

async function act(pressed: string, session: Session): Promise<void> {
  const { connection, display, terminal } = session;
  await display.shown;
  const room = await connection.until();
  const seat = seatToMove(room);
  const move = seat === undefined ? undefined : display.match?.moveOf(pressed);
  const action = actionsIn(room).find(
    ({ key, word }) => pressed === (terminal.hasKeys ? key : word),
  );
  if (seat !== undefined && move) report(await connection.move(seat, move), session);
  else if (action) await send(action.command(), session);
  else display.notify(terminal.hasKeys ? '' : 'That is not one of the choices.');
}

async function send(command: Command, session: Session): Promise<void> {
  report(await session.connection.send(command), session);
}

function report(answer: Answer, { connection, display }: Session): void {
  display.notify(answer.ok || connection.status === 'closed' ? '' : answer.message);
}
