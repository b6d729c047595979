import { startTestServer, type TestOptions, type TestServer } from '@tumbletile/server/testing';
import { expect, onTestFinished } from 'vitest';

/** A server that is closed when the test ends. */
export async function serve(options?: TestOptions): Promise<TestServer> {
  const server = await startTestServer(options);
  onTestFinished(() => server.close());
  return server;
}

export function refused(request: Promise<unknown>, code: string): Promise<void> {
  return expect(request).rejects.toMatchObject({ code });
}
