import {
  repeat,
  type Cancel,
  type LiveRoom,
  type PeerMessage,
  type Peers,
  type Rooms,
  type RoomDependencies,
} from '@tumbletile/runtime';

const ROUND_MS = 2000;

/** Acts on what other nodes say and, as any of that may be lost, checks with the store as well. */
export function keepInStep(
  rooms: Rooms,
  peers: Peers,
  { node, store, clock }: RoomDependencies,
): Cancel {
  const occupied = (): LiveRoom[] =>
    [...rooms.awake.values()].filter(({ connections }) => connections.size > 0);

  function hear(message: PeerMessage): void {
    switch (message.type) {
      case 'news':
        for (const [code, seq] of message.seqs) {
          const live = rooms.awake.get(code);
          if (live && seq > live.room.seq) live.ledger.catchUp();
        }
        return;
      case 'presence':
        for (const [code, here] of message.rooms) {
          const live = rooms.awake.get(code);
          live?.hear(message.node, here);
          if (message.ask && live?.connections.size) live.announce();
        }
        return;
      case 'talk':
        return void rooms.awake.get(message.code)?.audience.everyone.emit('talk', message.talk);
      case 'guest-deleted':
        return rooms.expel(message.guest, false);
    }
  }

  function announce(): void {
    for (const live of rooms.awake.values()) live.expireAnnouncements();
    const here = occupied();
    if (here.length > 0)
      peers.tell({
        type: 'presence',
        node,
        rooms: here.map((live) => [live.code, live.attendance.local]),
      });
  }

  async function compare(): Promise<void> {
    const here = occupied();
    if (here.length === 0) return;
    const seqs = await store.rooms.seqs(here.map(({ code }) => code)).catch(() => null);
    for (const { code, ledger } of here) {
      if (!seqs) ledger.interrupt();
      else if (seqs.get(code) !== ledger.room.seq) ledger.catchUp();
    }
  }

  peers.listen(hear);
  const stops = [repeat(clock, ROUND_MS, announce), repeat(clock, ROUND_MS, compare)];
  return () => stops.forEach((stop) => stop());
}
