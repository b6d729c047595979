import { isNewUse, type Store } from '@tumbletile/store';
import type { WordLanguage } from '@tumbletile/words/rules';
import { sql } from 'kysely';
import { dailyTables, type DailyRows } from './tables.ts';

export const GROUPS_PER_GUEST = 20;

export type StoredMember = DailyRows['group_members'];

export interface StoredGroup extends Readonly<DailyRows['groups']> {
  title: string;
  /** In the order of joining. The first is the founder, so the role passes on by itself. */
  members: StoredMember[];
}

/** A member of one of a guest's groups, with their score on one date. */
export interface MemberScore {
  id: string;
  title: string;
  language: WordLanguage;
  guest: string;
  name: string;
  score: number | null;
}

export interface GroupQueries {
  /** False if the founder has no space for another. */
  create(group: DailyRows['groups'], founder: StoredMember): Promise<boolean>;
  /** `null` also once its last member has gone. */
  get(id: string): Promise<StoredGroup | null>;
  /** Puts its expiry off. */
  touch(group: StoredGroup, now: number): Promise<void>;
  /** False if someone has taken that number, or the guest has joined meanwhile or has no space. */
  add(member: StoredMember): Promise<boolean>;
  remove(member: StoredMember): Promise<void>;
  replaceInvite(id: string, hash: string): Promise<void>;
  /** The language of each group that the guest is in. */
  languagesOf(guest: string): Promise<WordLanguage[]>;
  /** Everyone in the guest's groups, in the order in which it joined those. */
  scoresAround(guest: string, date: string): Promise<MemberScore[]>;
}

export function groupQueries(store: Store): GroupQueries {
  const db = store.queries(dailyTables);
  const joined = db
    .selectFrom('group_members as own')
    .innerJoin('groups', 'groups.id', 'own.group_id');
  const add: GroupQueries['add'] = (member) =>
    store.writeIf(
      dailyTables.insert('group_members', member),
      sql`(select count(*) from group_members where guest = ${member.guest}) < ${GROUPS_PER_GUEST}`,
    );

  return {
    add,

    async create(group, founder) {
      await db.insertInto('groups').values(group).execute();
      return add(founder);
    },

    async get(id) {
      const group = await db
        .selectFrom('groups')
        .selectAll()
        .where('id', '=', id)
        .executeTakeFirst();
      const members = await db
        .selectFrom('group_members')
        .selectAll()
        .where('group_id', '=', id)
        .orderBy('number')
        .execute();
      return group && members[0] ? { ...group, title: members[0].title, members } : null;
    },

    async touch({ id, used_at }, now) {
      if (!isNewUse(used_at, now)) return;
      await store.tryWrite(db.updateTable('groups').set({ used_at: now }).where('id', '=', id));
    },

    async remove({ group_id, guest }) {
      await db
        .deleteFrom('group_members')
        .where('group_id', '=', group_id)
        .where('guest', '=', guest)
        .execute();
      await store.scrub();
    },

    async replaceInvite(id, hash) {
      await db.updateTable('groups').set({ invite_hash: hash }).where('id', '=', id).execute();
    },

    async languagesOf(guest) {
      const own = joined.select('language').where('own.guest', '=', guest);
      return (await own.execute()).map((row) => row.language);
    },

    scoresAround: (guest, date) =>
      joined
        .innerJoin('group_members as member', 'member.group_id', 'groups.id')
        .leftJoin('tries', (join) =>
          join
            .onRef('tries.guest', '=', 'member.guest')
            .onRef('tries.language', '=', 'groups.language')
            .on('tries.date', '=', date),
        )
        .select(['groups.id', 'own.title', 'groups.language'])
        .select(['member.guest', 'member.name', 'tries.score'])
        .where('own.guest', '=', guest)
        .orderBy('own.joined_at')
        .orderBy('groups.id')
        .orderBy('member.number')
        .execute(),
  };
}
