import type { Clock, LiveRoom, PeerMessage, Peers } from '@tumbletile/runtime';
import type { Link } from './link.ts';

/** How long the other nodes get to say that they have a room too. */
const ANSWER_MS = 1000;
/** A node that has a room says so every round, so one that is silent for this long does not. */
const SILENCE_MS = 7000;

interface Route {
  /** From this elapsed time, `nodes` is taken to be complete. `null` if no one was asked. */
  knownFrom: number | null;
  /** The other nodes that have the room awake, each with when it last said so. */
  nodes: Map<string, number>;
}

/**
 * Sends a room's messages only to the nodes that have it awake, which is most often none.
 * They are found by asking every node once. Until they could have answered, every node is told.
 */
export class Router implements Pick<Peers, 'tell'> {
  readonly #routes = new WeakMap<LiveRoom, Route>();

  constructor(
    private readonly link: Link,
    private readonly clock: Clock,
    private readonly awake: (code: string) => LiveRoom | undefined,
  ) {}

  tell(message: PeerMessage): void {
    switch (message.type) {
      case 'news':
        for (const [to, seqs] of this.#byNode(message.seqs))
          this.link.tell({ ...message, seqs }, to);
        return;
      case 'presence':
        if (message.ask) for (const [code] of message.rooms) this.#asked(code);
        for (const [to, rooms] of this.#byNode(message.rooms))
          this.link.tell({ ...message, rooms }, to);
        return;
      case 'talk':
        for (const to of this.#nodesOf(message.code)) this.link.tell(message, to);
        return;
      default:
        return this.link.tell(message);
    }
  }

  /** Notes that a node has the room too, and says whether that is new. */
  add(live: LiveRoom, node: string): boolean {
    const { nodes } = this.#routeOf(live);
    const known = nodes.has(node);
    nodes.set(node, this.clock.elapsed());
    return !known;
  }

  isShared(live: LiveRoom): boolean {
    return Boolean(this.#routes.get(live)?.nodes.size);
  }

  /** Drops the nodes that have gone silent about the room, and gives them. */
  expire(live: LiveRoom): string[] {
    const { nodes } = this.#routeOf(live);
    const since = this.clock.elapsed() - SILENCE_MS;
    const silent = [...nodes].flatMap(([node, heardAt]) => (heardAt <= since ? node : []));
    for (const node of silent) nodes.delete(node);
    return silent;
  }

  #asked(code: string): void {
    const live = this.awake(code);
    if (live) this.#routeOf(live).knownFrom = this.clock.elapsed() + ANSWER_MS;
  }

  #byNode<Item extends [string, unknown]>(items: Item[]): Map<string | undefined, Item[]> {
    const groups = new Map<string | undefined, Item[]>();
    for (const item of items)
      for (const node of this.#nodesOf(item[0])) {
        const group = groups.get(node);
        if (group) group.push(item);
        else groups.set(node, [item]);
      }
    return groups;
  }

  /** `undefined` stands for every node. */
  #nodesOf(code: string): Iterable<string | undefined> {
    const live = this.awake(code);
    if (!live) return [undefined];
    const route = this.#routeOf(live);
    // A connection asks as it arrives. A request can change a room that has had none.
    if (route.knownFrom === null) live.announce(true);
    return this.clock.elapsed() < (route.knownFrom ?? Infinity) ? [undefined] : route.nodes.keys();
  }

  #routeOf(live: LiveRoom): Route {
    const route = this.#routes.get(live) ?? { knownFrom: null, nodes: new Map() };
    this.#routes.set(live, route);
    return route;
  }
}
