import { decide, type Deal, type Founding } from '@tumbletile/engine';
import type { Refusal } from '@tumbletile/protocol';
import type { LiveRoom } from './live-room.ts';
import type { Rooms } from './rooms.ts';

/** A room for one guest and a chosen deal, with the guest seated and the match begun. */
export async function openSolo(
  rooms: Rooms,
  founding: Founding & { preset: Deal },
  name: string,
): Promise<LiveRoom | Refusal> {
  const live = await rooms.create(founding);
  const decisions = await Promise.all([
    live.act((room, context) => decide(room, founding.host, { type: 'sit', name }, context)),
    live.act((room, context) => decide(room, founding.host, { type: 'start' }, context)),
  ]);
  return decisions.find((decision) => !decision.ok) ?? live;
}
