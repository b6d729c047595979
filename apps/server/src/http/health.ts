import { Router } from 'express';
import { UNAVAILABLE } from '../refusals.ts';
import type { Services } from '../services.ts';
import { route } from './failures.ts';

export function healthRoutes({ store, rooms }: Services): Router {
  const ready = (): unknown =>
    rooms.closing
      ? UNAVAILABLE
      : store.ping().then(
          () => ({ status: 'ready' }),
          () => UNAVAILABLE,
        );
  return Router()
    .get(
      '/healthz',
      route(() => ({ status: 'alive' })),
    )
    .get('/readyz', route(ready));
}
