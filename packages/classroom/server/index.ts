import type { ServerFeature } from '@tumbletile/server-kit';
import { listRoutes } from './list-routes.ts';
import { moderatedLists } from './moderated-lists.ts';
import { resultRoutes } from './result-routes.ts';
import { roundWrites } from './round-queries.ts';
import { classroomTables } from './tables.ts';

export const classroomServer: ServerFeature = {
  tables: classroomTables,
  pages: [{ path: 'class' }, { path: 'class/:id' }],
  onMatchEnd: roundWrites,
  moderated: (services) => [moderatedLists(services)],
  start: (services) => [...listRoutes(services), ...resultRoutes(services)],
};

export { homeworkServer } from './homework/index.ts';
