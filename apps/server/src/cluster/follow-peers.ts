import { repeat, type Cancel, type LiveRoom, type PeerMessage } from '@tumbletile/runtime';
import type { Services } from '@tumbletile/server-kit';
import type { Topics } from '../operator/topics.ts';
import type { Link } from './link.ts';
import type { Router } from './router.ts';

const ROUND_MS = 2000;

/** Acts on what other nodes say and, as any of that may be lost, checks with the store as well. */
export function followPeers(
  link: Link,
  router: Router,
  topics: Topics,
  { rooms, store, clock }: Services,
): Cancel {
  let missed = false;

  function presenceIn(some: LiveRoom[], ask = false): PeerMessage {
    const { node } = rooms;
    return {
      type: 'presence',
      node,
      rooms: some.map((live) => [live.code, live.presence.local]),
      ask,
    };
  }

  function receive(message: PeerMessage, from: string): void {
    switch (message.type) {
      case 'news':
        for (const [code, seq] of message.seqs) {
          const live = rooms.awake.get(code);
          if (live && seq > live.room.seq) live.queue.catchUp();
        }
        return;
      case 'presence': {
        const owed: LiveRoom[] = [];
        for (const [code, here] of message.rooms) {
          const live = rooms.awake.get(code);
          if (!live) continue;
          live.remotePresence(message.node, here);
          if (router.add(live, from) || message.ask) owed.push(live);
        }
        return answer(owed, from);
      }
      case 'topic':
        return topics.receive(message.topic, message.body);
      case 'talk':
        return rooms.awake.get(message.code)?.remoteTalk(message.talk);
      case 'guest-deleted':
        return rooms.disconnect(message.guest);
    }
  }

  /** Tells a node what it has not been told while it was not known to have these rooms. */
  function answer(shared: LiveRoom[], to: string): void {
    if (shared.length === 0) return;
    link.tell(presenceIn(shared), to);
    link.tell({ type: 'news', seqs: shared.map(({ code, room }) => [code, room.seq]) }, to);
  }

  function announce(): void {
    const shared: LiveRoom[] = [];
    for (const live of rooms.awake.values()) {
      live.expireRemotePresence();
      if (!router.isShared(live)) continue;
      shared.push(live);
      // One that was only held up may have dropped this node too, and then neither would speak again.
      for (const node of router.expire(live)) link.tell(presenceIn([live], true), node);
    }
    const ask = missed;
    missed = false;
    router.tell(presenceIn(ask ? [...rooms.awake.values()] : shared, ask));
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

  link.listen(receive, () => (missed = true));
  const stops = [repeat(clock, ROUND_MS, announce), repeat(clock, ROUND_MS, compare)];
  return () => stops.forEach((stop) => stop());
}
