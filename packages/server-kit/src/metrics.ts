import type { RefusalCode } from '@tumbletile/protocol';
import type { RoomMetrics } from '@tumbletile/runtime';

/** What the server reports as it works. Without a metrics port there is none, and it costs nothing. */
export interface Metrics extends RoomMetrics {
  watch(gauges: { rooms(): number; connections(): number }): void;
  refused(code: RefusalCode): void;
  answered(seconds: number): void;
}
