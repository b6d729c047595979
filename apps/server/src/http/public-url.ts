import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { isLoopback } from '@tumbletile/protocol';
import type { Request } from 'express';
import { networkOrigins } from '../network.ts';

export interface Site {
  /** Empty, or like `/games`. */
  basePath: string;
  publicUrl: string | undefined;
  trustProxy: number;
  frameOrigins: readonly string[];
  version: string;
}

/** `games`, `/games` and `/games/` are all `/games`. */
export function normalBasePath(path: string): string {
  return path
    .split('/')
    .filter(Boolean)
    .map((part) => `/${part}`)
    .join('');
}

/** The address for invite links. A phone cannot reach the `localhost` that the host has opened. */
export function publicUrlReader(
  { basePath, publicUrl }: Site,
  http: Server,
): (request: Request) => string {
  const given = publicUrl?.replace(/\/+$/, '');
  if (given) return () => (given.endsWith(basePath) ? given : given + basePath);
  return (request) => {
    const asked = `${request.protocol}://${request.host}`;
    const direct = request.host?.endsWith(`:${request.socket.localPort}`);
    const nearby =
      direct && isLoopback(request.hostname)
        ? networkOrigins(http.address() as AddressInfo)[0]
        : undefined;
    return (nearby ?? asked) + basePath;
  };
}
