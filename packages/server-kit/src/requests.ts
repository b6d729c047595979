import type { GuestId, Room } from '@tumbletile/engine';
import { isRefusal, TOKEN_HEADER, type Refusal } from '@tumbletile/protocol';
import { type LiveRoom } from '@tumbletile/runtime';
import type { Request, RequestHandler, Response } from 'express';
import { NO_GUEST, route } from './failures.ts';
import { findRoom } from './find-room.ts';
import { hashOf } from './secrets.ts';
import type { Services } from './services.ts';

/** The guest whose token the request carries, if it is a valid one. */
export async function guestOf(
  { store, clock }: Services,
  request: Request,
): Promise<GuestId | null> {
  const token =
    request.get(TOKEN_HEADER) || /^Bearer +(\S+)$/i.exec(request.get('authorization') ?? '')?.[1];
  return token ? store.guests.find(hashOf(token), clock.now()) : null;
}

/** A route that needs a token. */
export function guestRoute(
  services: Services,
  handle: (guest: GuestId, request: Request, response: Response) => unknown,
): RequestHandler {
  return route(async (request, response) => {
    const guest = await guestOf(services, request);
    return guest === null ? NO_GUEST : handle(guest, request, response);
  });
}

/** The room that the route's `:code` names, as the store has it now. */
export async function roomOf(
  services: Services,
  request: Request,
  guest: GuestId | null,
): Promise<{ live: LiveRoom; room: Room } | Refusal> {
  const live = await findRoom(services, request.params.code, {
    address: services.addressOf(request),
    guest,
  });
  if (isRefusal(live)) return live;
  const room = await live.read();
  return isRefusal(room) ? room : { live, room };
}
