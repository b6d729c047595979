import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startPushService, type PushService } from '@tumbletile/alerts/testing';
import { createScratch } from './scratch.ts';

export interface Push extends PushService {
  /** What a node is started with, to send here. */
  flags: string[];
  env: Record<string, string>;
}

/** A push service on loopback, for nodes in other processes. */
export async function startPush(): Promise<Push> {
  const push = await startPushService();
  const scratch = createScratch('push');
  const authority = join(scratch.path, 'authority.pem');
  writeFileSync(authority, push.settings.pushAuthority);
  return {
    ...push,
    flags: ['--push-origins', push.settings.pushOrigins.join()],
    env: { NODE_EXTRA_CA_CERTS: authority },
    close() {
      push.close();
      scratch.remove();
    },
  };
}
