import { isRefusal } from '@tumbletile/protocol';
import { findRoom, statusOf, type Page, type Preview, type Services } from '@tumbletile/server-kit';
import { Router, type Request, type Response } from 'express';
import sirv from 'sirv';
import { refuse } from '../messages/index.ts';
import { headOf, homePreview, invitationTo } from './preview.ts';
import type { Site } from './public-url.ts';
import { securityHeaders } from './security-headers.ts';
import type { WebClient } from './web-client.ts';

const OWN_PAGES: Page[] = [
  '',
  'index.html',
  'rules',
  'settings',
  'carry',
  'recover',
  'replay/:id',
].map((path) => ({ path }));
const IMMUTABLE = 'public, max-age=31536000, immutable';

/** The web client: its files, and its one page under every address that is not a file's. */
export function pageRoutes(
  services: Services,
  featurePages: Page[],
  { basePath, webRoot }: Site & { webRoot?: string },
  { template, build }: WebClient,
): Router {
  const router = Router();
  if (!webRoot || !template) {
    return router.get('/', (_request, _response, next) =>
      next(refuse('not-found', 'server.not-built')),
    );
  }

  const home = homePreview(services.games);

  function sendPage(request: Request, response: Response, preview: Preview): void {
    const publicUrl = services.publicUrl(request);
    const head = headOf(preview, { build, publicUrl, basePath, path: request.path });
    response.set('cache-control', 'no-cache').send(template.replace('<!--head-->', () => head));
  }

  const files = sirv(webRoot, {
    // Looks for each file when it is asked for. From a list made at the start, it would open one
    // that a new build has removed, and nothing can catch that failure.
    dev: true,
    etag: true,
    gzip: true,
    brotli: true,
    extensions: [],
    // Those under assets/ have their content's hash in their names.
    setHeaders: (response, path) =>
      response.setHeader('cache-control', path.startsWith('/assets/') ? IMMUTABLE : 'no-cache'),
  });

  const neverFramed = securityHeaders();
  for (const { path, preview = home, admin } of [...OWN_PAGES, ...featurePages]) {
    const status = admin && !services.operator.adminToken ? 404 : 200;
    if (admin) router.get(`/${path}`, neverFramed);
    router.get(`/${path}`, (request, response) =>
      sendPage(request, response.status(status), preview),
    );
  }

  return router
    .get(['/r/:code', '/r/:code/tv'], async (request, response) => {
      const caller = { address: services.addressOf(request), guest: null };
      // The copy in memory will do for a preview, and waits for no move to be stored.
      const found = await findRoom(services, request.params.code, caller).catch(() => null);
      if (isRefusal(found)) response.status(statusOf(found));
      sendPage(request, response, !found || isRefusal(found) ? home : invitationTo(found.room));
    })
    .get(/^\/(?!api\/)[^.]*$/, (request, response) => sendPage(request, response.status(404), home))
    .get(/./, (request, response, next) => {
      // The files are small, and sirv throws on a range that runs backwards.
      delete request.headers.range;
      files(request, response, next);
    });
}
