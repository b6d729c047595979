// Browsers wipe what scripts have stored, and leave a server's cookie. It holds the device's token.
import { nameSchema } from '@tumbletile/protocol';
import { hashOf, route, tokenOf, type Call, type Route } from '@tumbletile/server-kit';
import type { Services } from '@tumbletile/server-kit';
import type { CookieOptions } from 'express';
import * as z from 'zod';
import { labelOf } from './device-label.ts';

const NAME = 'tumbletile';
const PATH = '/api/device';
const TOKEN_IN_HEADER = /(?:^|; *)tumbletile=([\w-]+)/;
/** The longest that browsers allow. Each visit renews it. */
const LIFE_MS = 400 * 24 * 60 * 60 * 1000;

/** A name that is unfit is left out, and does not cost the device its cookie. */
export const givenNameSchema = z.object({
  name: nameSchema.optional().catch(undefined).describe('By which its owner will know the guest.'),
});

function optionsFor({ request }: Call, { publicUrl }: Services): CookieOptions {
  // Behind a proxy that is not trusted, only the browser knows that the page came over HTTPS.
  const origin = request.get('origin') ?? '';
  const address = origin.startsWith('http') ? origin : publicUrl(request);
  const secure = request.secure || address.startsWith('https:');
  return { httpOnly: true, sameSite: 'strict', secure, path: request.baseUrl + PATH };
}

export function clearCookie(call: Call, services: Services): void {
  call.response.clearCookie(NAME, optionsFor(call, services));
}

export function cookieRoutes(services: Services): Route[] {
  const { store, clock } = services;
  return [
    route({
      method: 'PUT',
      path: PATH,
      summary: 'Keeps the token in a cookie, which only this path is sent',
      who: 'unmanaged',
      body: givenNameSchema,
      async handle(call) {
        const { guest, device, request, response, body } = call;
        await store.devices.setLabel(device, labelOf(request.get('user-agent')));
        if (body.name) await store.guests.setName(guest, body.name);
        response.cookie(NAME, tokenOf(request), { ...optionsFor(call, services), maxAge: LIFE_MS });
      },
    }),
    route({
      method: 'GET',
      path: PATH,
      summary: 'The guest that the cookie holds',
      who: 'public',
      answer: z.object({
        guest: z
          .object({ id: z.string(), token: z.string(), name: z.string().nullable() })
          .nullable(),
      }),
      async handle(call) {
        const token = TOKEN_IN_HEADER.exec(call.request.get('cookie') ?? '')?.[1];
        if (!token) return { guest: null };
        const found = await store.guests.identify(hashOf(token), clock.now());
        if (found && !found.managed) return { guest: { id: found.id, token, name: found.name } };
        clearCookie(call, services);
        return { guest: null };
      },
    }),
    route({
      method: 'DELETE',
      path: PATH,
      summary: 'Clears the cookie. The token goes on working.',
      who: 'public',
      handle: (call) => clearCookie(call, services),
    }),
  ];
}
