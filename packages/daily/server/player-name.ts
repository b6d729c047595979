import { cleanName, isRefusal, parse, type Refusal } from '@tumbletile/protocol';
import type { Request } from 'express';
import * as z from 'zod';

const playSchema = z.object({ name: z.string() });

/** The name in a `PlayRequest`. */
export function playerName(request: Request): string | Refusal {
  const body = parse(playSchema, request.body ?? {});
  return isRefusal(body) ? body : cleanName(body.name);
}
