import { repeat, type Cancel, type PeerMessage, type Peers } from '@tumbletile/runtime';
import type { Services } from '@tumbletile/server-kit';
import type { Topics } from '../operator/topics.ts';

const ROUND_MS = 2000;

/** Acts on what other nodes say and, as any of that may be lost, checks with the store as well. */
export function followPeers(
  peers: Peers,
  topics: Topics,
  { rooms, store, clock }: Services,
): Cancel {
  function receive(message: PeerMessage): void {
    switch (message.type) {
      case 'news':
        for (const [code, seq] of message.seqs) {
          const live = rooms.awake.get(code);
          if (live && seq > live.room.seq) live.queue.catchUp();
        }
        return;
      case 'presence':
        for (const [code, here] of message.rooms) {
          const live = rooms.awake.get(code);
          live?.remotePresence(message.node, here);
          if (message.ask && live?.connections.size) live.announce();
        }
        return;
      case 'topic':
        return topics.receive(message.topic, message.body);
      case 'talk':
        return rooms.awake.get(message.code)?.remoteTalk(message.talk);
      case 'guest-deleted':
        return rooms.disconnect(message.guest);
    }
  }

  function announce(): void {
    for (const live of rooms.awake.values()) live.expireRemotePresence();
    const { node, occupied } = rooms;
    if (occupied.length === 0) return;
    peers.tell({
      type: 'presence',
      node,
      rooms: occupied.map((live) => [live.code, live.presence.local]),
    });
  }

  async function compare(): Promise<void> {
    const { occupied } = rooms;
    if (occupied.length === 0) return;
    const seqs = await store.rooms.seqs(occupied.map(({ code }) => code)).catch(() => null);
    for (const { code, queue } of occupied) {
      if (!seqs) queue.interrupt();
      else if (seqs.get(code) !== queue.room.seq) queue.catchUp();
    }
  }

  peers.listen(receive);
  const stops = [repeat(clock, ROUND_MS, announce), repeat(clock, ROUND_MS, compare)];
  return () => stops.forEach((stop) => stop());
}
