import { route, type Route, type Services } from '@tumbletile/server-kit';
import * as z from 'zod';
import type { Site } from '../http/public-url.ts';

/** The document is made when it is first asked for, so that it costs the server's start nothing. */
export function documentRoute({ games }: Services, routes: readonly Route[], site: Site): Route {
  let text: Promise<string> | undefined;
  return route({
    method: 'GET',
    path: '/api/openapi.json',
    summary: 'This document',
    who: 'public',
    answer: z.looseObject({ openapi: z.string() }),
    async handle({ response }) {
      text ??= import('./document.ts').then(async ({ documentOf }) =>
        JSON.stringify(await documentOf(routes, games, site)),
      );
      return response.type('json').send(await text);
    },
  });
}
