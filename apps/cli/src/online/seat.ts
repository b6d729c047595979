import { createNonce, type RoomConnection } from '@tumbletile/client';
import type { Terminal } from '@tumbletile/terminal';
import { printable } from './printable.ts';

/** Returns to the guest's seat, takes a new one, or says why it can only watch. */
export async function takeSeat(
  connection: RoomConnection,
  name: string | undefined,
  { screen }: Terminal,
): Promise<void> {
  const { seats, you, phase } = printable(await connection.until());
  const held = you.seats.map((seat) => seats[seat]?.name);
  // Another name in the lobby asks for a further seat, where the game has them.
  if (held.length > 0 && (name === undefined || held.includes(name) || phase !== 'lobby')) {
    return screen.print(`You are back in your seat, as ${held.join(' and ')}.`);
  }
  if (name === undefined) return screen.print('There is no free seat, so you are watching.');
  const answer = await connection.send({ type: 'sit', name, nonce: createNonce() });
  if (answer.ok) return void (await connection.until((room) => room.you.seats.length > 0));
  screen.print(printable(answer.message));
  if (held.length > 0) return;
  // The name is what the chat shows, and how the host can offer a seat.
  await connection.send({ type: 'introduce', name });
  screen.print('You are watching.');
}
