// How a teacher's long answers are sent.
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { GuestId } from '@tumbletile/engine';
import type { Services } from '@tumbletile/server-kit';
import type { Response } from 'express';

/** A download that has stalled for this long is dropped, as the guest's next one waits for it. */
const STALLED_MS = 20_000;

/** A guest's requests take turns, so that a burst costs as one does. */
export function takingTurns(): <Answer>(
  guest: GuestId,
  run: () => Promise<Answer>,
) => Promise<Answer> {
  const latest = new Map<GuestId, Promise<unknown>>();
  return (guest, run) => {
    const turn = (latest.get(guest) ?? Promise.resolve()).then(run, run);
    latest.set(guest, turn);
    return turn.finally(() => latest.get(guest) === turn && latest.delete(guest));
  };
}

/** A failure part of the way through cuts the connection, which is how the reader learns of it. */
export async function stream(
  parts: AsyncIterable<string | Buffer>,
  response: Response,
  logger: Services['logger'],
): Promise<Response> {
  response.setTimeout(STALLED_MS, () => response.destroy());
  await pipeline(Readable.from(parts), response).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ERR_STREAM_PREMATURE_CLOSE')
      logger.warn({ err: error }, 'A class’s results were cut short.');
  });
  return response;
}
