import { createApi } from '@tumbletile/client';
import { keptLog, ManualClock, startTestServer } from '@tumbletile/server/testing';
import type { LogLine, TestOptions, TestServer } from '@tumbletile/server/testing';
import { onTestFinished } from 'vitest';

export const TOKEN = '9f2c41d7e0b35a68c1d4';

export interface AdminServer {
  server: TestServer;
  clock: ManualClock;
  lines: LogLine[];
  /** Calls a route under `/api/admin/`. */
  admin<Body>(method: string, path: string, body?: unknown): Promise<Body>;
}

/** A server with an admin, for as long as the running test lasts. */
export async function adminServer(options: TestOptions = {}): Promise<AdminServer> {
  const clock = new ManualClock();
  const { logger, lines } = keptLog();
  const server = await startTestServer({ adminToken: TOKEN, clock, logger, ...options });
  onTestFinished(() => server.close());
  const { request } = createApi(server.url, TOKEN);
  const admin: AdminServer['admin'] = (method, path, body) =>
    request(method, `/api/admin/${path}`, body);
  return { server, clock, lines, admin };
}
