import { isRefusal } from '@tumbletile/protocol';
import { roomOf, route, type Route, type Services } from '@tumbletile/server-kit';
import * as z from 'zod';
import { isDone, isFor, isOpen, recordOf } from '../../rules/homework/index.ts';
import type { Assignment, PupilAssignment } from '../../rules/homework/index.ts';
import { asPupil } from './access.ts';
import { classQueries } from './class-queries.ts';
import { roundsOf, type MarkedRound } from './round-queries.ts';
import { pupilHomeSchema } from './schemas.ts';

function asSeenByPupil(assignment: Assignment, rounds: MarkedRound[]): PupilAssignment {
  const { id, mode, until, list } = assignment;
  // A list with no title of its own is named after its words, which she is meant to hear.
  const telling =
    mode === 'spelling' &&
    list.some((word) => assignment.title.toLowerCase().includes(word.toLowerCase()));
  const title = telling ? '' : assignment.title;
  const record = recordOf(rounds.filter((round) => round.assignment === id));
  const known = list.filter((word) => record.get(word)?.state === 'known').length;
  return { id, title, mode, until, known, total: list.length, done: isDone(list, record) };
}

export function pupilRoutes(services: Services): Route[] {
  const { store, clock } = services;
  const classes = classQueries(store);

  return [
    route({
      method: 'GET',
      path: '/api/pupil',
      summary: 'The calling pupil’s name and open homework',
      who: 'guest',
      answer: pupilHomeSchema,
      handle: asPupil(services, async ({ pupil: { id, name }, own }) => {
        const rounds = await roundsOf(store, id);
        const assignments = (await classes.assignments(own.id))
          .filter((assignment) => isFor(assignment, id) && isOpen(assignment, clock.now()))
          .map((assignment) => asSeenByPupil(assignment, rounds));
        return { id, name, classTitle: own.title, assignments: assignments.reverse() };
      }),
    }),
    route({
      method: 'GET',
      path: '/api/pupil/rooms/:code',
      summary: 'Whether a room is the calling pupil’s homework, or a lesson of her class',
      description: 'A lesson of her class is a classroom that one of its teachers hosts.',
      who: 'guest',
      answer: z.object({ yours: z.boolean(), name: z.string().describe('Her present name.') }),
      handle: asPupil(services, async ({ pupil: { id, name } }, call) => {
        const found = await roomOf(services, call);
        if (isRefusal(found)) return found;
        const { table, format } = found.room;
        const yours =
          table.host === id || (format.supervised && (await classes.teaches(table.host, id)));
        return { yours, name };
      }),
    }),
  ];
}
