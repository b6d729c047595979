import type { ServerInfo } from '@tumbletile/protocol';
import { UNAVAILABLE } from '@tumbletile/runtime';
import { route, type Route, type Services } from '@tumbletile/server-kit';
import * as z from 'zod';
import type { Site } from './public-url.ts';
import type { WebClient } from './web-client.ts';

const serverInfoSchema: z.ZodType<ServerInfo> = z.object({
  build: z.string().describe('Changes with each new build of the web client.'),
  publicUrl: z.string().describe('Where other devices reach this server, base path included.'),
  publicUrlGiven: z.boolean().describe('Without `--public-url`, the address is a guess.'),
  notice: z.string().nullable().optional().describe('The admin’s, on a server that has one.'),
});

export function statusRoutes(services: Services, site: Site, { build }: WebClient): Route[] {
  const { store, rooms, operator } = services;
  const canWrite = (): Promise<boolean> =>
    store.ping().then(
      () => true,
      () => false,
    );
  return [
    route({
      method: 'GET',
      path: '/api/server',
      summary: 'The server’s build and address',
      who: 'public',
      answer: serverInfoSchema,
      handle: ({ request }) => ({
        build,
        publicUrl: services.publicUrl(request),
        publicUrlGiven: Boolean(site.publicUrl),
        notice: operator.adminToken ? (operator.notice.current?.text ?? null) : undefined,
      }),
    }),
    route({
      method: 'GET',
      path: '/healthz',
      summary: 'Succeeds while the process lives',
      who: 'public',
      answer: z.object({ status: z.literal('alive') }),
      handle: () => ({ status: 'alive' as const }),
    }),
    route({
      method: 'GET',
      path: '/readyz',
      summary: 'Succeeds while the server can write to its store',
      who: 'public',
      answer: z.object({ status: z.literal('ready') }),
      handle: async () =>
        !rooms.closing && (await canWrite()) ? { status: 'ready' as const } : UNAVAILABLE,
    }),
  ];
}
