import { setTimeout as pause } from 'node:timers/promises';
import type { Relay } from '@tumbletile/server/testing';
import type { ServerNode } from '../stack/node.ts';
import type { Stack } from '../stack/stack.ts';
import type { Random } from './seeded-random.ts';
import type { SimulatedPlayer } from './simulated-player.ts';

export interface FaultContext {
  stack: Stack;
  relay: Relay;
  /** Those with nothing but nginx between them and the nodes. */
  behindNginx: SimulatedPlayer[];
  random: Random;
  /** For each player of each killed node, the milliseconds until they were playing again. */
  recoveries: number[];
}

const RETURN_TIMEOUT_MS = 30_000;

export const FAULTS = {
  /** The node stays dead until its players are playing again, so the other node must take them. */
  async 'kill -9 a node'(context: FaultContext): Promise<void> {
    const node = anyNode(context);
    const playing = context.behindNginx.filter(({ connection }) => connection.status === 'live');
    const killedAt = performance.now();
    const dead = node.stop('SIGKILL');
    const times = await Promise.all(
      playing.map((player) =>
        within(RETURN_TIMEOUT_MS, timeReturn(player, dead, killedAt), Infinity),
      ),
    );
    context.recoveries.push(...times.filter((time) => time !== null));
    await node.start();
  },

  async 'kill -9 both nodes'({ stack }: FaultContext): Promise<void> {
    await Promise.all(stack.nodes.map((node) => node.stop('SIGKILL').then(() => node.start())));
  },

  /** One freeze in five outlasts the clients' timeout, so the node wakes to rooms that have moved on. */
  async 'freeze a node'(context: FaultContext): Promise<void> {
    const node = anyNode(context);
    node.signal('SIGSTOP');
    await pause(context.random(5) === 0 ? 12_000 : 300 + context.random(1500));
    node.signal('SIGCONT');
  },

  'restart PostgreSQL': (context: FaultContext) => restartPostgres(context, 'SIGINT'),
  'crash PostgreSQL': (context: FaultContext) => restartPostgres(context, 'SIGQUIT'),

  /** Moves go on arriving for a moment while their answers are lost, and then the line drops. */
  async 'cut clients off'({ relay, random }: FaultContext): Promise<void> {
    relay.silence('from-server');
    await pause(random(600));
    relay.cut();
  },
};

export type Fault = keyof typeof FAULTS;

function anyNode({ stack, random }: FaultContext): ServerNode {
  return stack.nodes[random(2) ? 1 : 0];
}

async function restartPostgres(
  { stack, random }: FaultContext,
  signal: NodeJS.Signals,
): Promise<void> {
  await stack.postgres.server.stop(signal);
  await pause(random(700));
  await stack.postgres.server.start();
}

/**
 * `null` if the player was on the other node. Commands are answered in order, so when this one is,
 * the player has the room again and any move that the kill caught in flight is stored.
 */
async function timeReturn(
  { connection }: SimulatedPlayer,
  dead: Promise<unknown>,
  killedAt: number,
): Promise<number | null> {
  let dropped = false;
  const stop = connection.on('status', () => (dropped = true));
  await dead;
  await connection.send({ type: 'sync', seq: connection.room?.seq ?? 0 });
  stop();
  return (dropped as boolean) ? performance.now() - killedAt : null;
}

/** What the work gives, or `otherwise` if it takes too long. */
export async function within<Value>(
  ms: number,
  work: Promise<Value>,
  otherwise: Value,
): Promise<Value> {
  return Promise.race([work, pause(ms, otherwise, { ref: false })]);
}
