import * as z from 'zod';

/** The answer of each route that leads to a room. */
export const roomCodeSchema = z.object({ code: z.string() }).meta({ id: 'RoomCode' });

export const guestSchema = z.object({ id: z.string(), token: z.string() }).meta({ id: 'Guest' });

export const phaseSchema = z.enum(['lobby', 'playing', 'finished']);

export const dealLabelSchema = z
  .looseObject({ kind: z.string() })
  .meta({ id: 'DealLabel', description: 'Where a chosen deal came from. Each kind adds fields.' });
