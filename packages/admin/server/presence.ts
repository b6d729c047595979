import type { GuestId } from '@tumbletile/engine';
import type { NodeReport } from '@tumbletile/server-kit';

/** By room: the guests who are connected to it, through any node. */
export type Presence = Map<string, Set<GuestId>>;

export function presenceOn(nodes: readonly NodeReport[]): Presence {
  const presence: Presence = new Map();
  for (const [code, guests] of nodes.flatMap(({ rooms }) => rooms))
    presence.set(code, new Set([...(presence.get(code) ?? []), ...guests]));
  return presence;
}
