import { setTimeout as pause } from 'node:timers/promises';
import { startRelay } from '@tumbletile/server/testing';
import { startStack } from '../stack/stack.ts';
import { seededChance } from './chance.ts';
import { check, type Evidence, type Finding } from './checker.ts';
import { collectEvidence } from './evidence.ts';
import { FAULTS, within, type Fault, type Scene } from './faults.ts';
import { gather, type Party } from './party.ts';
import type { Tempo } from './player.ts';

export interface Trial {
  /** Fixes the players' choices and the faults. The dice and the timing are the run's own. */
  seed: string;
  rooms: number;
  faults: Fault[];
  /** The mean time that a player takes over a move. */
  thinkingMs: number;
  /** In place of `tumbletile serve`. */
  script?: string[];
  /** How long the matches get to end, after the last fault. */
  finishingMs?: number;
  progress?: (fault: Fault, index: number) => void;
}

export interface Verdict {
  findings: Finding[];
  evidence: Map<string, Evidence>;
  /** For each player of each killed node, the milliseconds until they were playing again. */
  recoveries: number[];
}

const BETWEEN_FAULTS_MS = 500;
const GATHERED_AT_ONCE = 10;

/** Plays matches on a real cluster while it does it harm, and then checks what became of them. */
export async function runTrial(trial: Trial): Promise<Verdict> {
  const stack = await startStack({ script: trial.script, flags: ['--trust-proxy', '--no-limits'] });
  const relay = await startRelay(stack.url);
  const tempo: Tempo = { thinkingMs: trial.thinkingMs, lastMatch: false };
  const scene: Scene = {
    stack,
    relay,
    balanced: [],
    chance: seededChance(trial.seed),
    recoveries: [],
  };
  const parties: Party[] = [];
  try {
    await gatherAll(trial, scene, tempo, parties);
    const players = parties.flatMap((party) => party.players);
    scene.balanced = players.filter(({ options }) => options.server === stack.url);
    const played = Promise.allSettled(parties.map((party) => party.play()));

    for (const [index, fault] of trial.faults.entries()) {
      await pause(BETWEEN_FAULTS_MS);
      trial.progress?.(fault, index);
      await FAULTS[fault](scene);
      const dead = stack.nodes.find((node) => !node.running);
      if (dead) throw new Error(`A node died by itself:\n${dead.output}`);
    }
    Object.assign(tempo, { thinkingMs: 0, lastMatch: true });
    await within(trial.finishingMs ?? 120_000, played, []);
    for (const party of parties) party.close();

    const evidence = await collectEvidence(parties, stack.postgres.url);
    const findings = [...evidence].flatMap(([code, room]) =>
      [...check(room)].map(({ kind, detail }) => ({ kind, detail: `${code}: ${detail}` })),
    );
    return { findings, evidence, recoveries: scene.recoveries };
  } finally {
    for (const party of parties) party.close();
    await relay.close();
    await stack.close();
  }
}

/** Games and ways in are mixed so that each game meets each way. */
async function gatherAll(
  trial: Trial,
  { stack, relay }: Scene,
  tempo: Tempo,
  parties: Party[],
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
  const indexes = Array.from({ length: trial.rooms }, (_, index) => index).values();
  const gatherer = async (): Promise<void> => {
    for (const index of indexes) {
      const ways = seatings[index % seatings.length] ?? [];
      parties.push(
        await gather(index % 2 ? 'words' : 'snakes', ways, tempo, `${trial.seed} ${index}`),
      );
    }
  };
  await Promise.all(Array.from({ length: GATHERED_AT_ONCE }, gatherer));
}
