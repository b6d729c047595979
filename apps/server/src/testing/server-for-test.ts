import { onTestFinished } from 'vitest';
import { ManualClock } from './manual-clock.ts';
import { startTestServer, type TestOptions, type TestServer } from './test-server.ts';

/** A server on a manual clock that lasts as long as the running vitest test. */
export async function serverForTest(
  options: TestOptions = {},
): Promise<{ server: TestServer; clock: ManualClock }> {
  const clock = new ManualClock();
  const server = await startTestServer({ clock, ...options });
  onTestFinished(() => server.close());
  return { server, clock };
}
