import { alertTables } from '@tumbletile/alerts/server/tables.ts';
import type { Mark } from '@tumbletile/classroom/rules/homework';
import { marksIn } from '@tumbletile/classroom/server/homework/stored-marks.ts';
import { homeworkTables } from '@tumbletile/classroom/server/homework/tables.ts';
import { dailyTables } from '@tumbletile/daily/server/tables.ts';
import type { Store } from '@tumbletile/store';
import type { Finding } from './checker.ts';

export const TOPICS = ['spelling', 'tiles', 'member', 'score', 'subscription'] as const;

/** One thing that a feature keeps, as a person was told of it or as its table has it. */
export interface FeatureRecord {
  topic: (typeof TOPICS)[number];
  /** A pupil, group or guest. */
  owner: string;
  content: unknown[];
}

const knownIn = (marks: Mark[]): string[] =>
  marks.flatMap(({ word, known }) => (known ? word : [])).sort();

export async function storedRecords(store: Store): Promise<FeatureRecord[]> {
  const daily = store.queries(dailyTables);
  const [rounds, members, tries, subscriptions] = await Promise.all([
    store.queries(homeworkTables).selectFrom('pupil_rounds').selectAll().execute(),
    daily.selectFrom('group_members').selectAll().execute(),
    daily.selectFrom('tries').selectAll().execute(),
    store.queries(alertTables).selectFrom('push_subscriptions').selectAll().execute(),
  ]);
  return [
    ...rounds.flatMap(({ pupil, id, room, pending, step, marks }): FeatureRecord | [] => {
      if (room === null)
        return { topic: 'spelling', owner: pupil, content: [id, step, marksIn(marks)] };
      // A round whose beginning was refused may have been stored. It has no result.
      return pending
        ? []
        : { topic: 'tiles', owner: pupil, content: [room, knownIn(marksIn(marks))] };
    }),
    ...members.map(({ group_id, guest, name }): FeatureRecord => {
      return { topic: 'member', owner: group_id, content: [guest, name] };
    }),
    ...tries.map(({ guest, date, room, score }): FeatureRecord => {
      return { topic: 'score', owner: guest, content: [date, room, score] };
    }),
    ...subscriptions.map(({ guest, endpoint, p256dh, auth }): FeatureRecord => {
      return { topic: 'subscription', owner: guest, content: [endpoint, p256dh, auth] };
    }),
  ];
}

/** What is stored for each owner is just what was acknowledged to it. */
export function* checkRecords(
  acknowledged: FeatureRecord[],
  stored: FeatureRecord[],
): Generator<Finding> {
  // A group whose making got no answer may be stored too, and no one has its invite.
  const owners = new Set(acknowledged.map(({ owner }) => owner));
  const surplus = new Map<string, number>();
  const count = ({ topic, owner, content }: FeatureRecord, change: number): void => {
    const text = `${topic} of ${owner}: ${JSON.stringify(content)}`;
    surplus.set(text, (surplus.get(text) ?? 0) + change);
  };
  for (const record of acknowledged) count(record, -1);
  for (const record of stored) if (owners.has(record.owner)) count(record, 1);
  for (const [detail, extra] of surplus)
    if (extra !== 0) yield { kind: extra < 0 ? 'lost' : 'doubled', detail };
}
