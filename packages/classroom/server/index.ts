import type { ServerFeature } from '@tumbletile/server-kit';
import { Router } from 'express';
import { listRoutes } from './lists.ts';
import { resultRoutes } from './results.ts';

export const classroomServer: ServerFeature = {
  pages: [{ path: 'class' }, { path: 'class/:id' }],
  start: (services) => Router().use(listRoutes(services), resultRoutes(services)),
};
