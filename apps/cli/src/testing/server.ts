import { startTestServer, type TestOptions, type TestServer } from '@tumbletile/server/testing';
import { onTestFinished } from 'vitest';

export async function serverForTest(options?: TestOptions): Promise<TestServer> {
  const server = await startTestServer(options);
  onTestFinished(() => server.close());
  return server;
}
