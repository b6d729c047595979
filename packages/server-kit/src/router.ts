import { isRefusal, parse } from '@tumbletile/protocol';
import { json, Router, type Request, type Response } from 'express';
import { authorise, isGated, PASSPHRASE_NEEDED } from './access.ts';
import type { Call, Route } from './route.ts';
import type { Services } from './services.ts';

async function answerOf(
  services: Services,
  route: Route,
  request: Request,
  response: Response,
): Promise<unknown> {
  const caller = await authorise(services, route.who, request);
  if (isRefusal(caller)) return caller;
  const admitted = (): Promise<boolean> => services.operator.admits(caller.guest);
  const needsInvitation = isGated(route) && !(await admitted());
  if (needsInvitation && !route.invited) return PASSPHRASE_NEEDED;
  const body = route.body && parse(route.body, request.body ?? {});
  if (isRefusal(body)) return body;
  const query = route.query && parse(route.query, request.query);
  if (isRefusal(query)) return query;
  const call: Call = {
    ...caller,
    address: services.addressOf(request),
    params: request.params as Call['params'],
    body,
    query,
    admitted,
    request,
    response,
  };
  if (needsInvitation && !(await route.invited?.(call))) return PASSPHRASE_NEEDED;
  return route.handle(call);
}

export function routerOf(services: Services, routes: readonly Route[]): Router {
  const router = Router();
  for (const route of routes) {
    router[route.method.toLowerCase() as Lowercase<Route['method']>](
      route.path,
      // Any body is read as JSON, so that a forgotten content type does no harm.
      json({ limit: route.bodyBytes ?? services.limits.messageBytes, type: () => true }),
      async (request, response, next) => {
        const answer = await answerOf(services, route, request, response);
        if (isRefusal(answer)) next(answer);
        else if (answer === undefined) response.status(204).end();
        else if (answer !== response) response.json(answer);
      },
    );
  }
  return router;
}
