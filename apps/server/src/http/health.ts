import { UNAVAILABLE } from '@tumbletile/runtime';
import { route, type Services } from '@tumbletile/server-kit';
import { Router } from 'express';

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
