import { createServer, type Server } from 'node:http';
import type { Metrics } from '@tumbletile/server-kit';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

const LATENCIES = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

/** The metrics, and a server of their own that is not yet listening. */
export function createPrometheus(): { metrics: Metrics; http: Server } {
  const registry = new Registry();
  // These include the event loop's delay, and memory.
  collectDefaultMetrics({ register: registry });
  const named = (
    name: string,
    help: string,
  ): { name: string; help: string; registers: Registry[] } => ({
    name: `tumbletile_${name}`,
    help,
    registers: [registry],
  });
  const gauge = (name: string, help: string, read: () => number): Gauge =>
    new Gauge({
      ...named(name, help),
      collect() {
        this.set(read());
      },
    });

  const moves = new Counter({ ...named('moves_total', 'Moves stored.'), labelNames: ['game'] });
  const refusals = new Counter({
    ...named('refusals_total', 'Commands, connections and requests refused.'),
    labelNames: ['code'],
  });
  const commands = new Histogram({
    ...named('command_seconds', 'From a command arriving to its answer.'),
    buckets: LATENCIES,
  });
  const commits = new Histogram({
    ...named('commit_seconds', 'The time taken to store a batch.'),
    buckets: LATENCIES,
  });

  const http = createServer((request, response) => {
    if (request.url?.split('?')[0] !== '/metrics')
      return void response.writeHead(404).end('The metrics are at /metrics.\n');
    void registry
      .metrics()
      .then((text) => response.writeHead(200, { 'content-type': registry.contentType }).end(text));
  });
  const metrics: Metrics = {
    watch({ rooms, connections }) {
      gauge('rooms', 'Rooms awake on this node.', rooms);
      gauge('connections', 'Connections to this node.', connections);
    },
    moved: (game) => moves.inc({ game }),
    refused: (code) => refusals.inc({ code }),
    answered: (seconds) => commands.observe(seconds),
    committed: (seconds) => commits.observe(seconds),
  };
  return { metrics, http };
}
