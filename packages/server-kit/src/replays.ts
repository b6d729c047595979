import { replaySchema, type GuestId } from '@tumbletile/engine';
import { isRefusal, type Refusal } from '@tumbletile/protocol';
import type { StoredReplay } from '@tumbletile/store';
import type { Response } from 'express';
import { roomOf } from './find-room.ts';
import { refuse } from './messages/index.ts';
import { route, type Call, type Route } from './route.ts';
import type { Services } from './services.ts';

/** As a deal's `privateUntil`, it keeps the room and its replays private for good. */
export const FOR_GOOD = Number.MAX_SAFE_INTEGER;

async function forReader(
  { clock, manages }: Services,
  stored: StoredReplay,
  guest: GuestId | null,
): Promise<StoredReplay | Refusal> {
  const { owner, publicFrom } = stored;
  if (publicFrom !== null && publicFrom <= clock.now()) return stored;
  if (guest !== null && owner !== null && (guest === owner || (await manages(guest, owner))))
    return stored;
  return refuse(
    'forbidden',
    publicFrom === null || publicFrom === FOR_GOOD
      ? 'server.replay-hosts'
      : 'server.replay-not-yet',
  );
}

/** The replay with this id, if it is there and this guest may read it. */
export async function readReplay(
  services: Services,
  id: unknown,
  guest: GuestId | null,
): Promise<StoredReplay | Refusal> {
  const stored =
    typeof id === 'string' && /^[\da-f]{1,64}$/.test(id)
      ? await services.store.replays.get(id)
      : null;
  return stored ? forReader(services, stored, guest) : refuse('not-found', 'server.no-replay');
}

function send(stored: StoredReplay | Refusal, response: Response): Response | Refusal {
  if (isRefusal(stored)) return stored;
  return response.attachment(`tumbletile-${stored.id}.json`).send(stored.replay);
}

export function replayRoutes(services: Services): Route[] {
  async function latest(call: Call): Promise<StoredReplay | Refusal> {
    const found = await roomOf(services, call);
    if (isRefusal(found)) return found;
    const stored = await services.store.replays.latest(found.live.code);
    return stored
      ? forReader(services, stored, call.guest)
      : refuse('wrong-phase', 'server.no-match-yet');
  }

  return [
    route({
      method: 'GET',
      path: '/api/rooms/:code/replay',
      summary: 'The replay of the room’s last finished match',
      description: 'It is `wrong-phase` before there is one.',
      who: 'anyone',
      answer: replaySchema,
      handle: async (call) => send(await latest(call), call.response),
    }),
    route({
      method: 'GET',
      path: '/api/replays/:id',
      summary: 'A replay, by its lasting id',
      description: 'While a replay is private, it is `forbidden` to all but its owner.',
      who: 'anyone',
      answer: replaySchema,
      handle: async ({ params, guest, response }) =>
        send(await readReplay(services, params.id, guest), response),
    }),
  ];
}
