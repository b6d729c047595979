import { isLoopback } from '@tumbletile/protocol';
import { DEFAULT_LIMITS, NO_RATE_LIMITS } from '@tumbletile/server-kit';
import { openPostgres, openSqlite } from '@tumbletile/store';
import { joinPeers } from './cluster/postgres-peers.ts';
import { createServer } from './create-server.ts';
import { featureTables } from './feature-tables.ts';
import { createFeatures, loadFeatureSettings, type FeatureFlags } from './features.ts';
import { normalBasePath } from './http/public-url.ts';
import { listen } from './listen.ts';
import { createLogger } from './logger.ts';
import { networkOrigins } from './network.ts';
import { prepareBackupFolder, startBackups } from './operator/backups.ts';
import { checkSecrets } from './operator/check-secrets.ts';

const BACKUP_DAYS = 7;

export interface Settings extends FeatureFlags {
  port: number;
  host?: string;
  /** The folder for SQLite. It is not used with a `databaseUrl`. */
  data: string;
  databaseUrl?: string;
  basePath: string;
  publicUrl?: string;
  trustProxy: number;
  metricsPort?: number;
  limits: boolean;
  webRoot: string;
  frameOrigins?: string[];
  passphrase?: string;
  adminToken?: string;
  /** Where SQLite's data is copied to each day, and how many copies are kept there. */
  backupDir?: string;
  backupDays?: number;
  version?: string;
}

export interface Service {
  port: number;
  urls: { local: string; network: string[] };
  /** What the features have to say of their settings. */
  notes: string[];
  close(): Promise<void>;
}

/** Puts the real parts together and starts listening. It fails with one sentence. */
export async function serve(settings: Settings): Promise<Service> {
  const { host, basePath, publicUrl, trustProxy, webRoot, metricsPort } = settings;
  const { frameOrigins, passphrase, adminToken, version, backupDir } = settings;
  checkSecrets(settings);
  if (backupDir && settings.databaseUrl)
    throw new Error('--backup-dir is for SQLite: back PostgreSQL up with its own tools.');
  if (!backupDir && settings.backupDays) throw new Error('--backup-days needs --backup-dir.');
  if (backupDir) await prepareBackupFolder(backupDir);
  const opened: (() => unknown)[] = [];
  const close = async (): Promise<void> => {
    for (const closeOne of opened.splice(0).reverse()) await closeOne();
  };

  try {
    const logger = await createLogger();
    const features = createFeatures(await loadFeatureSettings(settings));
    const { databaseUrl } = settings;
    const tables = featureTables(features);
    const store = await (databaseUrl
      ? openPostgres(databaseUrl, tables)
      : openSqlite(settings.data, tables));
    opened.push(() => store.close());
    const peers = databaseUrl ? await joinPeers(databaseUrl, logger) : undefined;

    const prometheus =
      metricsPort === undefined ? undefined : (await import('./prometheus.ts')).createPrometheus();
    const server = createServer({
      ...{ features, store, peers, logger, basePath, publicUrl, trustProxy, webRoot },
      ...{ frameOrigins, passphrase, adminToken, version },
      metrics: prometheus?.metrics,
      limits: settings.limits ? DEFAULT_LIMITS : NO_RATE_LIMITS,
    });
    opened.push(() => server.close());
    if (prometheus && metricsPort !== undefined) {
      await listen(prometheus.http, metricsPort, host, '--metrics-port');
      opened.push(() => prometheus.http.close().closeAllConnections());
    }

    const address = await listen(server.http, settings.port, host);
    if (backupDir) {
      const plan = {
        data: settings.data,
        folder: backupDir,
        keep: settings.backupDays ?? BACKUP_DAYS,
      };
      // Stopped last, so that no player waits for a copy to be finished.
      opened.unshift(startBackups(plan, server.services.clock, server.services.logger));
    }
    const network = networkOrigins(address);
    const local = isLoopback(address.address) ? `http://localhost:${address.port}` : network[0];
    const url = (origin = ''): string => `${origin}${normalBasePath(basePath)}/`;
    return {
      port: address.port,
      urls: { local: url(local), network: network.map(url) },
      notes: features.flatMap(({ notes = [] }) => notes),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
