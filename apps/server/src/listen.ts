import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';

/** Starts a server listening, or fails with a sentence that names the cause and the flag to change. */
export async function listen(
  server: Server,
  port: number,
  host: string | undefined,
  flag = '--port',
): Promise<AddressInfo> {
  try {
    await once(server.listen({ port, host, backlog: 2048 }), 'listening');
    return server.address() as AddressInfo;
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    const noSuchHost = `This machine has no address "${host}": check --host.`;
    const causes: Record<string, string> = {
      EADDRINUSE: `Port ${port} is already in use: stop what is using it, or choose another with ${flag}.`,
      EACCES: `Port ${port} needs more rights than this user has: choose one above 1023 with ${flag}.`,
      EADDRNOTAVAIL: noSuchHost,
      ENOTFOUND: noSuchHost,
      EAI_AGAIN: noSuchHost,
    };
    throw new Error(causes[code] ?? `Port ${port} cannot be listened on: ${message}.`, {
      cause: error,
    });
  }
}
