import { createServer as createHttpServer, type Server as HttpServer } from 'node:http';
import type { Socket } from 'node:net';
import type { Context } from '@tumbletile/engine';
import { Rooms, systemClock, type Clock } from '@tumbletile/runtime';
import {
  addressReader,
  DEFAULT_LIMITS,
  matchRandom,
  Quotas,
  randomHex,
  type Limits,
  type LoggedProblem,
  type Metrics,
  type Route,
  type ServerFeature,
  type Services,
} from '@tumbletile/server-kit';
import type { Store } from '@tumbletile/store';
import express from 'express';
import type { Logger } from 'pino';
import { followPeers } from './cluster/follow-peers.ts';
import type { Link } from './cluster/link.ts';
import { Router } from './cluster/router.ts';
import { startSweeping } from './expiry.ts';
import { serveHttp } from './http/app.ts';
import { normalBasePath, publicUrlReader } from './http/public-url.ts';
import { exchangeReports } from './operator/node-reports.ts';
import { NoticeBoard } from './operator/notice.ts';
import { createAdmissions } from './operator/passphrase.ts';
import { keepingProblems } from './operator/problems.ts';
import { withLogLines } from './operator/room-lines.ts';
import { Topics } from './operator/topics.ts';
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
  peers?: Link;
  metrics?: Metrics;
  limits?: Limits;
  basePath?: string;
  publicUrl?: string;
  /** How many proxies stand in front. */
  trustProxy?: number;
  /** The folder of the built web client. */
  webRoot?: string;
  /** The origins whose pages may frame this server's. */
  frameOrigins?: readonly string[];
  /** Makes the server private. */
  passphrase?: string;
  adminToken?: string;
  /** The product's, for the admin. */
  version?: string;
}

export interface TumbletileServer {
  /** Not yet listening. */
  http: HttpServer;
  services: Services;
  routes: readonly Route[];
  /** Answers the commands that are in flight, then ends every connection. */
  close(): Promise<void>;
}

/** Long enough for the last answers to leave. */
const LAST_ANSWERS_MS = 250;

export function createServer(dependencies: Dependencies): TumbletileServer {
  const { features, store, peers, metrics, publicUrl, webRoot, adminToken } = dependencies;
  const {
    clock = systemClock,
    random = matchRandom,
    limits = DEFAULT_LIMITS,
    trustProxy = 0,
    frameOrigins = [],
    version = 'development',
  } = dependencies;
  const problems: LoggedProblem[] = [];
  const logger = adminToken
    ? keepingProblems(dependencies.logger, clock, problems)
    : dependencies.logger;
  const site = {
    basePath: normalBasePath(dependencies.basePath ?? ''),
    publicUrl,
    trustProxy,
    webRoot,
    frameOrigins,
    version,
  };
  const games = new Map(
    features.flatMap(({ games = [] }) => games.map((game) => [game.id, game] as const)),
  );

  const app = express();
  const http = createHttpServer(app);
  const io = createIo(http, site.basePath, limits);
  const shared = { games, clock, logger, metrics };
  const router = peers && new Router(peers, clock, (code) => rooms.awake.get(code));
  const rooms: Rooms = new Rooms({
    ...shared,
    log: withLogLines(store.rooms, logger, (code) => rooms.awake.get(code)?.room),
    chatLog: store.chat,
    defer: setImmediate,
    talkRate: limits.talk,
    peers: router,
    random,
    randomHex,
    onMatchEnd: (end) => features.flatMap((feature) => feature.onMatchEnd?.(end) ?? []),
    onChange: (change) => features.forEach((feature) => feature.onRoomChange?.(change)),
    isOffensive: (name) => features.some((feature) => feature.isOffensiveName?.(name)),
    movesPerSeat: limits.movesPerSeat ?? Infinity,
  });
  const admissions = createAdmissions(store, dependencies.passphrase);
  const topics = new Topics(peers);
  const notice = new NoticeBoard(clock, topics, (text) => io.emit('notice', { text }));
  const startedAt = clock.now();
  const nodes = exchangeReports(topics, () => ({
    ...{ node: rooms.node, version, startedAt, problems },
    rooms: rooms.occupied.map(({ code, presence }) => [
      code,
      presence.local.map(({ guest }) => guest),
    ]),
  }));
  const services: Services = {
    ...shared,
    store,
    rooms,
    limits,
    operator: { adminToken, admits: admissions.admits, nodes, notice },
    quotas: new Quotas(limits.perAddress),
    addressOf: addressReader(trustProxy, logger),
    publicUrl: publicUrlReader(site, http),
    async manages(guest, managed) {
      for (const feature of features)
        if (await feature.manages?.(services, guest, managed)) return true;
      return false;
    },
    async givenName(guest, managed) {
      for (const feature of features) {
        const name = await feature.givenName?.(services, guest, managed);
        if (name) return name;
      }
    },
    async beforeGuestDeleted(guest) {
      for (const feature of features) await feature.beforeGuestDeleted?.(services, guest);
    },
  };

  const routes = serveHttp(app, services, site, features, admissions.routes(services));
  serveSockets(io, services);
  metrics?.watch({ rooms: () => rooms.awake.size, connections: () => io.sockets.sockets.size });
  const stops = [startSweeping(services), dropStalledReaders(io, services), () => notice.close()];
  if (peers && router) stops.push(followPeers(peers, router, topics, services));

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
  return { http, services, routes, close };
}
