import { TimeSlices } from '@tumbletile/runtime';
import {
  answerFailures,
  NOTHING_HERE,
  replayRoutes,
  routerOf,
  type ServerFeature,
  type Services,
} from '@tumbletile/server-kit';
import type { Express, RequestHandler } from 'express';
import helmet from 'helmet';
import { guestRoutes } from './guests.ts';
import { pageRoutes } from './pages.ts';
import type { Site } from './public-url.ts';
import { roomRoutes } from './rooms.ts';
import { statusRoutes } from './status.ts';
import { webClient } from './web-client.ts';
import { cookieRoutes } from './cookie.ts';
import { deviceRoutes } from './devices.ts';
import { recoveryRoutes } from './recovery.ts';

// There is no upgrade-insecure-requests, which would blank the page on a plain-HTTP home network.
const POLICY = {
  defaultSrc: ["'self'"],
  scriptSrc: ["'self'"],
  styleSrc: ["'self'"],
  imgSrc: ["'self'", 'data:'],
  objectSrc: ["'none'"],
  baseUri: ["'self'"],
  formAction: ["'self'"],
  frameAncestors: ["'none'"],
};

/** Fills an express app, which socket.io has already been put in front of. */
export function serveHttp(
  app: Express,
  services: Services,
  site: Site & { webRoot?: string },
  features: ServerFeature[],
): void {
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
    ...roomRoutes(services),
    ...replayRoutes(services),
    ...features.flatMap((feature) => feature.start?.(services) ?? []),
    ...statusRoutes(services, site, client),
  ];

  app.set('trust proxy', site.trustProxy);
  app.use(
    helmet({
      contentSecurityPolicy: { useDefaults: false, directives: POLICY },
      // Chat apps show the preview picture from their own pages.
      crossOriginResourcePolicy: { policy: 'cross-origin' },
      // The proxy that holds the certificate is the one to promise HTTPS for a whole domain.
      strictTransportSecurity: false,
      xFrameOptions: { action: 'deny' },
    }),
  );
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
}
