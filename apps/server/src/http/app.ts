import { refuse } from '@tumbletile/protocol';
import { TimeSlices } from '@tumbletile/runtime';
import {
  answerFailures,
  replayRoutes,
  route,
  type ServerFeature,
  type Services,
} from '@tumbletile/server-kit';
import express, { Router, type Express, type RequestHandler } from 'express';
import helmet from 'helmet';
import { guestRoutes } from './guests.ts';
import { healthRoutes } from './health.ts';
import { pageRoutes } from './pages.ts';
import type { Site } from './public-url.ts';
import { roomRoutes } from './rooms.ts';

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
  const { quotas, addressOf, limits } = services;
  const slices = new TimeSlices(setImmediate);
  const counted: RequestHandler = async (request, response, next) => {
    response.set('cache-control', 'no-store');
    next(await quotas.take('requests', addressOf(request)));
  };
  const api = Router().use(
    counted,
    // Any body is read as JSON, so that a forgotten content type does no harm.
    express.json({ limit: limits.messageBytes, type: () => true }),
    guestRoutes(services),
    roomRoutes(services),
    replayRoutes(services),
    ...features.flatMap((feature) => feature.start?.(services) ?? []),
  );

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
  app.use(`${site.basePath}/api`, api);
  app.use(
    site.basePath || '/',
    healthRoutes(services),
    pageRoutes(
      services,
      features.flatMap(({ pages = [] }) => pages),
      site,
    ),
  );
  app.use(route(() => refuse('not-found', 'There is nothing at this address.')));
  app.use(answerFailures(services));
}
