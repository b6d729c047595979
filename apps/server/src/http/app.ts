import { TimeSlices } from '@tumbletile/runtime';
import {
  answerFailures,
  NOTHING_HERE,
  replayRoutes,
  routerOf,
  type Route,
  type ServerFeature,
  type Services,
} from '@tumbletile/server-kit';
import type { Express, RequestHandler } from 'express';
import { documentRoute } from '../openapi/route.ts';
import { guestRoutes } from './guests.ts';
import { pageRoutes } from './pages.ts';
import type { Site } from './public-url.ts';
import { roomRoutes } from './rooms.ts';
import { securityHeaders } from './security-headers.ts';
import { statusRoutes } from './status.ts';
import { webClient } from './web-client.ts';
import { cookieRoutes } from './cookie.ts';
import { deviceRoutes } from './devices.ts';
import { recoveryRoutes } from './recovery.ts';

/** Fills an express app, which socket.io has already been put in front of. Gives all its routes. */
export function serveHttp(
  app: Express,
  services: Services,
  site: Site & { webRoot?: string },
  features: ServerFeature[],
  ownRoutes: Route[],
): Route[] {
  const { quotas, addressOf } = services;
  const slices = new TimeSlices(setImmediate);
  const counted: RequestHandler = async (request, response, next) => {
    response.set('cache-control', 'no-store');
    next(await quotas.take('requests', addressOf(request)));
  };
  const client = webClient(site.webRoot);
  const routes = [
    ...guestRoutes(services),
    ...cookieRoutes(services),
    ...deviceRoutes(services),
    ...recoveryRoutes(services),
    ...ownRoutes,
    ...roomRoutes(services),
    ...replayRoutes(services),
    ...features.flatMap((feature) => feature.start?.(services) ?? []),
    ...statusRoutes(services, site, client),
  ];
  routes.push(documentRoute(services, routes, site));

  app.set('trust proxy', site.trustProxy);
  app.use(securityHeaders(site.frameOrigins));
  // Requests that arrive together are spread over several turns of the event loop.
  app.use((_request, _response, next) => slices.wait().then(next));
  app.use(`${site.basePath}/api`, counted);
  app.use(
    site.basePath || '/',
    routerOf(services, routes),
    pageRoutes(
      services,
      features.flatMap(({ pages = [] }) => pages),
      site,
      client,
    ),
  );
  app.use((_request, _response, next) => next(NOTHING_HERE));
  app.use(answerFailures(services));
  return routes;
}
