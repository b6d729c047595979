import { isLoopback, type ServerInfo } from '@tumbletile/protocol';

const isLocal = (url: string): boolean => isLoopback(new URL(url).hostname);

/**
 * Where to send other devices. The address by which this browser came is known to work, whatever a
 * proxy told the server, so the server's guess is taken only in place of one like `localhost`.
 */
export function inviteAddress(own: string, server: ServerInfo | null): string {
  if (!server) return own;
  const { publicUrl, publicUrlGiven } = server;
  return publicUrlGiven || (isLocal(own) && !isLocal(publicUrl)) ? publicUrl : own;
}
