import { handleCommand, type RoomCommand } from '@tumbletile/engine';
import type { TestGuest } from './test-clients.ts';
import type { TestServer } from './test-server.ts';

/** Gives a room commands without a socket, which is much the quicker for thousands of them. */
export async function commandDirectly(
  server: TestServer,
  code: string,
  commands: readonly (readonly [guest: string, command: RoomCommand])[],
): Promise<void> {
  const live = await server.services.rooms.open(code);
  if (!live) throw new Error(`There is no room ${code}.`);
  const decisions = await Promise.all(
    commands.map(([guest, command]) =>
      live.act((room, context) => handleCommand(room, guest, command, context)),
    ),
  );
  for (const decision of decisions) if (!decision.ok) throw new Error(decision.message);
}

/** A solitaire in which one tile has been placed and taken back again and again. Gives its code. */
export async function longMatch(
  server: TestServer,
  { id, api }: TestGuest,
  moves: number,
): Promise<string> {
  const { code } = await api.createRoom('words', { takeBack: true });
  const moveAt = (n: number): object =>
    n === 0 ? { type: 'draw' } : n % 2 ? { type: 'place', at: 'end' } : { type: 'take-back' };
  const commands: RoomCommand[] = [{ type: 'sit', name: 'Ann' }, { type: 'start' }];
  for (let n = 0; n < moves; n++)
    commands.push({ type: 'move', match: 1, seat: 0, n, move: moveAt(n) });
  await commandDirectly(
    server,
    code,
    commands.map((command) => [id, command]),
  );
  return code;
}
