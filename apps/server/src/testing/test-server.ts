import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { NO_RATE_LIMITS, type Route, type Services } from '@tumbletile/server-kit';
import { openSqlite } from '@tumbletile/store';
import { pino } from 'pino';
import { createServer, type Dependencies, type TumbletileServer } from '../create-server.ts';
import { featureTables } from '../feature-tables.ts';
import { createFeatures, type FeatureSettings } from '../features.ts';
import { normalBasePath } from '../http/public-url.ts';
import { listen } from '../listen.ts';
import type { SocketConnection } from '../socket/socket-connection.ts';
import { fixedRandom, type Outcomes } from './fixed-outcomes.ts';
import { TestClients } from './test-clients.ts';

export interface TestOptions extends Partial<Dependencies>, FeatureSettings, Outcomes {
  port?: number;
  host?: string;
  /** A folder that outlives the server. Without it or a `store`, a new one is made and removed. */
  data?: string;
  /** In place of each game's own, in milliseconds. */
  botPace?: number;
}

/** A real server in this process, on loopback and a real SQLite file, with no rate limits. */
export class TestServer extends TestClients {
  readonly services: Services;

  constructor(
    url: string,
    private readonly server: TumbletileServer,
    /** Steers the matches that follow. `{}` is real chance. */
    readonly fixOutcomes: (outcomes: Outcomes) => void,
    private readonly cleanUp: () => Promise<void>,
  ) {
    super(url);
    this.services = server.services;
  }

  get routes(): readonly Route[] {
    return this.server.routes;
  }

  /** The server's ends of the connections to a room. */
  connectionsTo(code: string): SocketConnection[] {
    return [...(this.services.rooms.awake.get(code)?.connections ?? [])] as SocketConnection[];
  }

  async close(): Promise<void> {
    this.closeDevices();
    await this.server.close();
    await this.cleanUp();
  }
}

export function scratchFolder(): string {
  return mkdtempSync(join(tmpdir(), 'tumbletile-'));
}

export async function startTestServer(options: TestOptions = {}): Promise<TestServer> {
  const scratch = options.store || options.data ? null : scratchFolder();
  // Making the coming days' puzzles would cost each server two seconds of CPU.
  const features = options.features ?? createFeatures({ puzzlesAhead: false, ...options });
  const store =
    options.store ?? (await openSqlite(options.data ?? scratch ?? '', featureTables(features)));
  const { botPace: pace } = options;
  let outcomes: Outcomes = options;

  const server = createServer({
    logger: pino({ level: process.env.TUMBLETILE_LOG_LEVEL ?? 'warn' }),
    limits: NO_RATE_LIMITS,
    random: fixedRandom(() => outcomes),
    ...options,
    store,
    features: features.map((feature) => ({
      ...feature,
      games: feature.games?.map((game) =>
        pace === undefined ? game : { ...game, bot: { ...game.bot, pace } },
      ),
    })),
  });
  const { port } = await listen(server.http, options.port ?? 0, options.host ?? '127.0.0.1');
  const url = `http://127.0.0.1:${port}${normalBasePath(options.basePath ?? '')}`;
  return new TestServer(
    url,
    server,
    (next) => (outcomes = next),
    async () => {
      if (!options.store) await store.close();
      if (scratch) rmSync(scratch, { recursive: true, force: true });
    },
  );
}
