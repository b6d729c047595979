import type { GuestId } from '@tumbletile/engine';
import { isRefusal, refuse, type Refusal } from '@tumbletile/protocol';
import type { StoredReplay } from '@tumbletile/store';
import { Router, type Request, type Response } from 'express';
import { route } from './failures.ts';
import type { Services } from './services.ts';
import { guestOf, roomOf } from './requests.ts';

function forReader(
  stored: StoredReplay,
  guest: GuestId | null,
  now: number,
): StoredReplay | Refusal {
  if (
    (guest !== null && guest === stored.owner) ||
    (stored.publicFrom !== null && stored.publicFrom <= now)
  )
    return stored;
  const until =
    stored.publicFrom === null ? 'to the host of its room' : 'until its day has ended everywhere';
  return refuse('forbidden', `This replay is private ${until}.`);
}

/** The replay with this id, if it is there and this guest may read it. */
export async function readReplay(
  { store, clock }: Services,
  id: unknown,
  guest: GuestId | null,
): Promise<StoredReplay | Refusal> {
  const stored =
    typeof id === 'string' && /^[\da-f]{1,64}$/.test(id) ? await store.replays.get(id) : null;
  return stored
    ? forReader(stored, guest, clock.now())
    : refuse('not-found', 'There is no replay at this link. It may have expired.');
}

function send(stored: StoredReplay | Refusal, response: Response): Refusal | undefined {
  if (isRefusal(stored)) return stored;
  response.attachment(`tumbletile-${stored.id}.json`).send(stored.replay);
}

export function replayRoutes(services: Services): Router {
  async function latest(request: Request): Promise<StoredReplay | Refusal> {
    const guest = await guestOf(services, request);
    const found = await roomOf(services, request, guest);
    if (isRefusal(found)) return found;
    const stored = await services.store.replays.latest(found.live.code);
    return stored
      ? forReader(stored, guest, services.clock.now())
      : refuse('wrong-phase', 'No match has finished in this room yet.');
  }

  return Router()
    .get(
      '/rooms/:code/replay',
      route(async (request, response) => send(await latest(request), response)),
    )
    .get(
      '/replays/:id',
      route(async (request, response) =>
        send(
          await readReplay(services, request.params.id, await guestOf(services, request)),
          response,
        ),
      ),
    );
}
