import type { Games, GuestId } from '@tumbletile/engine';
import type { Clock, Rooms } from '@tumbletile/runtime';
import type { Store } from '@tumbletile/store';
import type { Request } from 'express';
import type { Logger } from 'pino';
import type { AddressOf } from './addresses.ts';
import type { Limits } from './limits.ts';
import type { Metrics } from './metrics.ts';
import type { Operator } from './operator.ts';
import type { Quotas } from './quotas.ts';

/** What routes and sockets are built on. */
export interface Services {
  store: Store;
  rooms: Rooms;
  games: Games;
  clock: Clock;
  logger: Logger;
  metrics: Metrics | undefined;
  limits: Limits;
  quotas: Quotas;
  addressOf: AddressOf;
  operator: Operator;
  /** Where other devices reach this server, base path included. */
  publicUrl(request: Request): string;
  /** Each asks every feature: see `ServerFeature`. */
  manages(guest: GuestId, managed: GuestId): Promise<boolean>;
  givenName(guest: GuestId, managed: GuestId): Promise<string | undefined>;
  beforeGuestDeleted(guest: GuestId): Promise<void>;
}
