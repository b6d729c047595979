import type { RefusalCode } from '@tumbletile/protocol';

/** What the server reports as it works. Without a metrics port there is none, and it costs nothing. */
export interface Metrics {
  watch(gauges: { rooms(): number; connections(): number }): void;
  moved(game: string): void;
  refused(code: RefusalCode): void;
  answered(seconds: number): void;
  committed(seconds: number): void;
}
