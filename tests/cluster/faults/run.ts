import { setTimeout as pause } from 'node:timers/promises';
import { featureTables } from '@tumbletile/server';
import { startRelay } from '@tumbletile/server/testing';
import { openPostgres } from '@tumbletile/store';
import { startPush } from '../stack/push.ts';
import { startStack } from '../stack/stack.ts';
import { checkAlerts, type AlertHistory } from './alerts.ts';
import { prepareFeatures } from './features.ts';
import { checkRecords, storedRecords, type FeatureRecord } from './records.ts';
import { seededRandom } from './seeded-random.ts';
import { check, type Finding, type RoomHistory } from './checker.ts';
import { collectHistories } from './room-histories.ts';
import { FAULTS, within, type Fault, type FaultContext } from './faults.ts';
import { startRoom, type RoomPlayers } from './room-players.ts';
import type { Pace } from './simulated-player.ts';

export interface RunOptions {
  /** Fixes the players' choices and the faults. The dice and the timing are the run's own. */
  seed: string;
  rooms: number;
  /** How many pupils, how many groups and how many rooms with alerts are in play besides. */
  featureUsers: number;
  faults: Fault[];
  /** The mean time that a player takes over a move. */
  thinkingMs: number;
  /** In place of `tumbletile serve`. */
  script?: string[];
  /** How long the matches get to end, after the last fault. */
  finishingMs?: number;
  progress?: (fault: Fault, index: number) => void;
}

export interface RunResult {
  findings: Finding[];
  histories: Map<string, RoomHistory>;
  records: { acknowledged: FeatureRecord[]; stored: FeatureRecord[] };
  alerts: AlertHistory | null;
  /** For each player of each killed node, the milliseconds until they were playing again. */
  recoveries: number[];
}

const BETWEEN_FAULTS_MS = 500;
const STARTED_AT_ONCE = 10;
const NEVER_DONE: Finding = { kind: 'unfinished', detail: 'homework, a group or alerts hung' };

/** Plays matches on a real cluster while injecting faults, and then checks what was stored. */
export async function runWithFaults(options: RunOptions): Promise<RunResult> {
  const push = await startPush();
  const stack = await startStack({
    script: options.script,
    flags: ['--trust-proxy', '--no-limits', ...push.flags],
    env: push.env,
  }).catch((error: unknown) => {
    push.close();
    throw error;
  });
  const relay = await startRelay(stack.url);
  const pace: Pace = { thinkingMs: 0, lastMatch: false };
  const context: FaultContext = {
    stack,
    relay,
    behindNginx: [],
    random: seededRandom(options.seed),
    recoveries: [],
  };
  const rooms: RoomPlayers[] = [];
  const over = new AbortController();
  const scene = {
    ...{ pace, rooms: [] as RoomPlayers[], acknowledged: [], signal: over.signal },
    servers: [stack.url, relay.url, ...stack.nodes.map(({ url }) => url)],
    random: seededRandom(`${options.seed} features`),
  };
  const leave = (): void => {
    pace.lastMatch = true;
    over.abort();
    for (const room of [...rooms, ...scene.rooms]) room.close();
  };
  try {
    const [features] = await Promise.all([
      options.featureUsers > 0 ? prepareFeatures(scene, push) : null,
      startRooms(options, context, pace, rooms),
    ]);
    pace.thinkingMs = options.thinkingMs;
    const players = rooms.flatMap((room) => room.players);
    context.behindNginx = players.filter(({ options }) => options.server === stack.url);
    const played = Promise.allSettled(rooms.map((room) => room.play()));
    const used = features?.play(options.featureUsers) ?? Promise.resolve([]);

    for (const [index, fault] of options.faults.entries()) {
      await pause(BETWEEN_FAULTS_MS);
      options.progress?.(fault, index);
      await FAULTS[fault](context);
      const dead = stack.nodes.find((node) => !node.running);
      if (dead) throw new Error(`A node died by itself:\n${dead.output}`);
    }
    Object.assign(pace, { thinkingMs: 0, lastMatch: true });
    const { finishingMs = 120_000 } = options;
    const [failures] = await Promise.all([
      within(finishingMs, used, [NEVER_DONE]),
      within(finishingMs, played, []),
    ]);
    leave();

    const store = await openPostgres(stack.postgres.url, featureTables());
    const [histories, stored] = await Promise.all([
      collectHistories([...rooms, ...scene.rooms], store),
      storedRecords(store),
    ]).finally(() => store.close());
    const { acknowledged } = scene;
    const alerts = features?.alerts ?? null;
    const findings = [
      ...[...histories].flatMap(([code, room]) =>
        [...check(room)].map(({ kind, detail }) => ({ kind, detail: `${code}: ${detail}` })),
      ),
      ...failures,
      ...checkRecords(acknowledged, stored),
      ...(alerts ? checkAlerts(alerts) : []),
    ];
    const { recoveries } = context;
    return { findings, histories, records: { acknowledged, stored }, alerts, recoveries };
  } finally {
    leave();
    push.close();
    await relay.close();
    await stack.close();
  }
}

/** Each game is played through each mix of addresses. */
async function startRooms(
  options: RunOptions,
  { stack, relay }: FaultContext,
  pace: Pace,
  rooms: RoomPlayers[],
): Promise<void> {
  const [one, other] = stack.nodes;
  const seatings = [
    [stack.url, stack.url],
    [stack.url, relay.url],
    // Past nginx, so that two nodes write to the room all the time.
    [one.url, other.url],
    [stack.url, stack.url],
    [stack.url, relay.url, one.url, other.url],
  ];
  const indexes = Array.from({ length: options.rooms }, (_, index) => index).values();
  const starter = async (): Promise<void> => {
    for (const index of indexes) {
      const servers = seatings[index % seatings.length] ?? [];
      rooms.push(
        await startRoom(index % 2 ? 'words' : 'snakes', servers, pace, `${options.seed} ${index}`),
      );
    }
  };
  await Promise.all(Array.from({ length: STARTED_AT_ONCE }, starter));
}
