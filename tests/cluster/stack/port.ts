import { once } from 'node:events';
import { connect } from 'node:net';

export { freePort } from '@tumbletile/server/testing/free-port';

export const LOOPBACK = '127.0.0.1';

export async function isListening(port: number): Promise<boolean> {
  const socket = connect(port, LOOPBACK);
  await once(socket, 'connect');
  socket.destroy();
  return true;
}
