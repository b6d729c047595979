import { createServer as createHttpServer, type Server as HttpServer } from 'node:http';
import type { Socket } from 'node:net';
import type { Context } from '@tumbletile/engine';
import { Rooms, systemClock, type Clock, type Peers } from '@tumbletile/runtime';
import {
  addressReader,
  DEFAULT_LIMITS,
  matchRandom,
  Quotas,
  randomHex,
  type Limits,
  type Metrics,
  type ServerFeature,
  type Services,
} from '@tumbletile/server-kit';
import type { Store } from '@tumbletile/store';
import express from 'express';
import type { Logger } from 'pino';
import { followPeers } from './cluster/follow-peers.ts';
import { startSweeping } from './expiry.ts';
import { serveHttp } from './http/app.ts';
import { normalBasePath, publicUrlReader } from './http/public-url.ts';
import { dropStalledReaders } from './socket/backlog.ts';
import { createIo, serveSockets } from './socket/sockets.ts';

export interface Dependencies {
  features: ServerFeature[];
  /** It stays the caller's to close. */
  store: Store;
  logger: Logger;
  clock?: Clock;
  /** Where dice and shuffles come from. */
  random?: Context['random'];
  /** Joins this node to others on the same store. */
  peers?: Peers;
  metrics?: Metrics;
  limits?: Limits;
  basePath?: string;
  publicUrl?: string;
  /** How many proxies stand in front. */
  trustProxy?: number;
  /** The folder of the built web client. */
  webRoot?: string;
}

export interface TumbletileServer {
  /** Not yet listening. */
  http: HttpServer;
  services: Services;
  /** Answers the commands that are in flight, then ends every connection. */
  close(): Promise<void>;
}

/** Long enough for the last answers to leave. */
const LAST_ANSWERS_MS = 250;

export function createServer(dependencies: Dependencies): TumbletileServer {
  const { features, store, peers, logger, metrics, publicUrl, webRoot } = dependencies;
  const {
    clock = systemClock,
    random = matchRandom,
    limits = DEFAULT_LIMITS,
    trustProxy = 0,
  } = dependencies;
  const site = {
    basePath: normalBasePath(dependencies.basePath ?? ''),
    publicUrl,
    trustProxy,
    webRoot,
  };
  const games = new Map(
    features.flatMap(({ games = [] }) => games.map((game) => [game.id, game] as const)),
  );

  const app = express();
  const http = createHttpServer(app);
  const io = createIo(http, site.basePath, limits);
  const shared = { games, clock, logger, metrics };
  const rooms = new Rooms({
    ...shared,
    log: store.rooms,
    defer: setImmediate,
    talkRate: limits.talk,
    peers,
    random,
    randomHex,
    onMatchEnd: (end) => features.flatMap((feature) => feature.onMatchEnd?.(end) ?? []),
    isOffensive: (name) => features.some((feature) => feature.isOffensiveName?.(name)),
    movesPerSeat: limits.movesPerSeat ?? Infinity,
  });
  const services: Services = {
    ...shared,
    store,
    rooms,
    limits,
    quotas: new Quotas(limits.perAddress),
    addressOf: addressReader(trustProxy, logger),
    publicUrl: publicUrlReader(site, http),
    async manages(guest, managed) {
      for (const feature of features)
        if (await feature.manages?.(services, guest, managed)) return true;
      return false;
    },
    async beforeGuestDeleted(guest) {
      for (const feature of features) await feature.beforeGuestDeleted?.(services, guest);
    },
  };

  serveHttp(app, services, site, features);
  serveSockets(io, services);
  metrics?.watch({ rooms: () => rooms.awake.size, connections: () => io.sockets.sockets.size });
  const stops = [startSweeping(services), dropStalledReaders(io, services)];
  if (peers) stops.push(followPeers(peers, services));

  async function close(): Promise<void> {
    for (const stop of stops) stop();
    await rooms.close();
    // Closed this way, and not disconnected, a client comes back by itself.
    for (const socket of io.sockets.sockets.values()) socket.conn.close();
    await Promise.all([...features.map((feature) => feature.close?.()), peers?.close()]);
    const stopWaiting = systemClock.after(LAST_ANSWERS_MS, () =>
      connections.forEach((connection) => connection.destroy()),
    );
    await io.close();
    stopWaiting();
  }

  const connections = new Set<Socket>();
  http.on('connection', (connection) => {
    connections.add(connection);
    connection.on('close', () => connections.delete(connection));
  });
  return { http, services, close };
}
