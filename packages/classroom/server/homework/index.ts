import type { ServerFeature } from '@tumbletile/server-kit';
import { assignmentRoutes } from './assignment-routes.ts';
import { claimRoute } from './claim-route.ts';
import { classQueries } from './class-queries.ts';
import { classRoutes } from './class-routes.ts';
import { colleagueRoutes } from './colleague-routes.ts';
import { eraseWithGuest } from './erasing.ts';
import { playRoutes } from './play-routes.ts';
import { progressRoutes } from './progress-routes.ts';
import { pupilRoutes } from './pupil-routes.ts';
import { rosterRoutes } from './roster-routes.ts';
import { markWrites } from './round-queries.ts';
import { homeworkTables } from './tables.ts';

const PAGES = [
  'classes',
  'classes/:id',
  'classes/:id/:part',
  'homework',
  'homework/:id',
  'homework/:id/:assignment',
];

/** Classes that last a term: rosters, homework and each pupil's record. */
export const homeworkServer: ServerFeature = {
  tables: homeworkTables,
  pages: PAGES.map((path) => ({ path })),
  onMatchEnd: markWrites,
  manages: ({ store }, guest, managed) => classQueries(store).teaches(guest, managed),
  async givenName({ store, clock }, guest, managed) {
    const classes = classQueries(store);
    if (await classes.teaches(guest, managed))
      return (await classes.pupil(managed, clock.now()))?.pupil.name;
  },
  beforeGuestDeleted: eraseWithGuest,
  start: (services) =>
    [
      classRoutes,
      rosterRoutes,
      colleagueRoutes,
      assignmentRoutes,
      progressRoutes,
      claimRoute,
      pupilRoutes,
      playRoutes,
    ].flatMap((routesOf) => routesOf(services)),
};
