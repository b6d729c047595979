import { setTimeout as pause } from 'node:timers/promises';
import { randomHex, type NodeReport, type Operator } from '@tumbletile/server-kit';
import type { Topics } from './topics.ts';

/** Real time, whatever the server's clock. No node knows how many others there are to wait for. */
const ANSWER_MS = 400;

/** Answers other nodes with this one's report, and gives the function that asks for theirs. */
export function exchangeReports(topics: Topics, own: () => NodeReport): Operator['nodes'] {
  const asking = new Map<string, NodeReport[]>();
  topics.on<string>('report-wanted', (id) => topics.tell('report', { id, report: own() }));
  topics.on<{ id: string; report: NodeReport }>('report', ({ id, report }) =>
    asking.get(id)?.push(report),
  );

  return async () => {
    const others: NodeReport[] = [];
    if (topics.hasPeers) {
      const id = randomHex(6);
      asking.set(id, others);
      topics.tell('report-wanted', id);
      await pause(ANSWER_MS);
      asking.delete(id);
    }
    return [own(), ...others];
  };
}
