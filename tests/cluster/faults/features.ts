import type { PushService } from '@tumbletile/alerts/testing';
import { alertAfterFaults, raceUnwatched, subscribe, type AlertHistory } from './alerts.ts';
import type { Finding } from './checker.ts';
import { playInGroup, solveDaily } from './groups.ts';
import { doHomework } from './homework.ts';
import type { Scene } from './visitor.ts';

export interface FeatureUse {
  alerts: AlertHistory;
  /** Uses each feature over and over, `atOnce` at a time, until the last match. Gives what went wrong. */
  play(atOnce: number): Promise<Finding[]>;
}

/** Does what must come before the first fault. */
export async function prepareFeatures(scene: Scene, push: PushService): Promise<FeatureUse> {
  const [daily, first] = await Promise.all([solveDaily(scene), subscribe(scene, push)]);
  const { publicKey } = await first.request<{ publicKey: string }>('GET', '/api/push');
  const alerts: AlertHistory = {
    publicKey,
    rooms: new Map(),
    afterFaults: [],
    deliveries: push.deliveries,
  };
  const uses = [
    () => doHomework(scene),
    () => playInGroup(scene, daily),
    async () => raceUnwatched(scene, await subscribe(scene, push), alerts),
  ];

  async function play(atOnce: number): Promise<Finding[]> {
    const findings: Finding[] = [];
    const failed = ({ message }: Error): void =>
      void findings.push({ kind: 'refused', detail: message });
    const repeat = async (use: () => Promise<unknown>): Promise<void> => {
      do await use().catch(failed);
      while (!scene.pace.lastMatch);
    };
    await Promise.all(uses.flatMap((use) => Array.from({ length: atOnce }, () => repeat(use))));
    await alertAfterFaults(scene, first, alerts).catch(failed);
    return findings;
  }
  return { alerts, play };
}
