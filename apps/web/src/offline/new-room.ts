import { connect, type ApiError } from '@tumbletile/client';
import { currentGuest, serverUrl } from '@tumbletile/ui/guest/identity.ts';
import { host } from './host.ts';

interface Made {
  code: string;
}

/** Or an empty lobby would stand under Your games. */
async function leave({ code }: Made): Promise<void> {
  const connection = connect({ server: serverUrl, code, token: (await currentGuest()).token });
  await connection.send({ type: 'leave' });
  connection.close();
}

function prepare(game: string, options: unknown): Promise<() => Promise<Made>> {
  return host.prepare(game, options).catch((error: ApiError) => {
    if (error.code !== 'bad-request') throw error;
    // House rules remembered from another version must not bar every new room.
    return host.prepare(game, {});
  });
}

/** Makes a room on the device, unless the server answers after all while the game loads. */
export async function makeRoom(
  onServer: Promise<Made>,
  game: string,
  options: unknown,
): Promise<Made> {
  const [answered, create] = [onServer.then((room) => () => room), prepare(game, options)];
  // If both fail, the device's reason is the one that tells the player something new.
  const make = await Promise.any([answered, create]).catch(() => create);
  const room = await make();
  onServer.then((late) => (late === room ? undefined : leave(late))).catch(() => undefined);
  return room;
}
