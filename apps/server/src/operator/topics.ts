import type { Link } from '../cluster/link.ts';

/** Messages between nodes, by topic. Like all that nodes say, any may be lost. */
export class Topics {
  readonly #listeners = new Map<string, (body: never) => void>();

  constructor(private readonly peers: Link | undefined) {}

  get hasPeers(): boolean {
    return this.peers !== undefined;
  }

  tell(topic: string, body: unknown): void {
    this.peers?.tell({ type: 'topic', topic, body });
  }

  /** A topic has one listener on a node. */
  on<Body>(topic: string, listener: (body: Body) => void): void {
    this.#listeners.set(topic, listener);
  }

  receive(topic: string, body: unknown): void {
    this.#listeners.get(topic)?.(body as never);
  }
}
