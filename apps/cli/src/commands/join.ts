import { ApiError, connect, createApi, type RoomConnection } from '@tumbletile/client';
import { cleanName, isRefusal, type Refusal, type RoomSummary } from '@tumbletile/protocol';
import {
  askName,
  failure,
  withTerminal,
  type Outcome,
  type ProcessIo,
  type Terminal,
} from '@tumbletile/terminal';
import { findGame } from '../games.ts';
import { guestToken } from '../online/guest.ts';
import { readRoomAddress, type RoomAddress } from '../online/room-address.ts';
import { playByKeys, playByLines } from '../online/play.ts';
import { RoomScreen } from '../online/room-screen.ts';
import { takeSeat } from '../online/seat.ts';

interface Flags {
  room: string;
  server?: string;
  name?: string;
}

export async function run(flags: Flags, io: ProcessIo): Promise<Outcome> {
  const address = readRoomAddress(flags.room, flags.server);
  if (isRefusal(address)) return address;
  const given = flags.name === undefined ? undefined : cleanName(flags.name);
  if (isRefusal(given)) return failure(`--name: ${given.message}`);

  const { server, code } = address;
  const summary = await findRoom(address);
  if (isRefusal(summary)) return summary;
  const token = await guestToken(server, io);

  const title = `This is room ${code}: ${server}/r/${code}`;
  return withTerminal(io, { title }, (terminal) =>
    playIn(connect({ server, code, token }), given, summary.open, terminal),
  );
}

async function findRoom({ server, code }: RoomAddress): Promise<RoomSummary | Refusal> {
  try {
    const summary = await createApi(server).room(code);
    if (findGame(summary.game)) return summary;
    return failure(`Room ${code} plays a game that this version does not know.`);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const isPassing = error.code === 'unavailable' || error.code === 'rate-limited';
    return failure(isPassing ? error.message : `There is no room ${code} at ${server}.`);
  }
}

async function playIn(
  connection: RoomConnection,
  given: string | undefined,
  hasFreeSeat: boolean,
  terminal: Terminal,
): Promise<Outcome> {
  let outcome: Refusal | 0 = 0;
  connection.on('refused', (refusal) => {
    outcome = refusal;
    terminal.input.close();
  });
  terminal.interruption.addEventListener('abort', () => connection.close());
  const display = new RoomScreen(terminal, connection);
  try {
    const isNew = (await connection.until()).you.seats.length === 0;
    const name =
      given ?? (isNew && hasFreeSeat ? await askName(terminal, 'Your name', 'Guest') : undefined);
    if (name === null) return outcome;
    display.open();
    await takeSeat(connection, name, terminal);
    await (terminal.hasKeys ? playByKeys : playByLines)({ connection, display, terminal });
  } catch (error) {
    // Quitting closes the connection, which rejects any pending `until`.
    if (connection.status !== 'closed') throw error;
  } finally {
    connection.close();
    await display.close();
  }
  return outcome;
}
