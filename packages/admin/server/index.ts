import type { ServerFeature } from '@tumbletile/server-kit';
import { moderationRoutes } from './moderation.ts';
import { noticeRoutes } from './notice.ts';
import { overviewRoutes } from './overview.ts';
import { roomRoutes } from './rooms.ts';

/** Each of the other features says in its manifest what of its own can be removed. */
export function adminServer(features: readonly ServerFeature[]): ServerFeature {
  return {
    pages: [{ path: 'admin', admin: true }],
    start: (services) => [
      ...overviewRoutes(services),
      ...roomRoutes(services),
      ...noticeRoutes(services),
      ...moderationRoutes(
        services,
        features.flatMap((feature) => feature.moderated?.(services) ?? []),
      ),
    ],
  };
}
