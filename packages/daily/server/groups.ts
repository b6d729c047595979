import { isOffensiveName } from '@tumbletile/lexicon';
import { distinctName, isRefusal, type Refusal } from '@tumbletile/protocol';
import { createCredential, hashOf, randomHex } from '@tumbletile/server-kit';
import type { Call, GuestCall, Quota, Services } from '@tumbletile/server-kit';
import type { WordLanguage } from '@tumbletile/words/rules';
import { refuse } from '../messages/index.ts';
import { GROUP_SIZE, todayFor } from '../rules/index.ts';
import type { Group, GroupInvitation, GroupLink, GroupSummary } from '../rules/index.ts';
import { groupQueries, GROUPS_PER_GUEST } from './group-queries.ts';
import type { GroupQueries, StoredGroup } from './group-queries.ts';
import { resultsOf, summariesOf } from './group-results.ts';

const TOO_MANY = refuse('forbidden', 'group.too-many', { most: GROUPS_PER_GUEST });

/** Leaving scrubs the store, so joining is counted too. */
const NEW_MEMBERS: Quota = {
  count: 200,
  minutes: 5,
  perDay: 1000,
  refuse: (wait) => refuse('rate-limited', 'group.too-often', wait),
};

interface Dates {
  date?: string;
  today?: string;
}

/** What the routes of groups do. */
export class Groups {
  readonly #queries: GroupQueries;

  constructor(private readonly services: Services) {
    this.#queries = groupQueries(services.store);
  }

  async create(
    call: GuestCall<{ title: string; name: string; language: WordLanguage }>,
  ): Promise<GroupLink | Refusal> {
    const { title, name, language } = call.body;
    if (isOffensiveName(title)) return refuse('bad-request', 'group.title.offensive');
    const refusal = await this.#whyNoPlace(call);
    if (refusal) return refusal;
    const [id, invite, now] = [randomHex(8), createCredential(), this.services.clock.now()];
    const made = await this.#queries.create(
      { id, language, invite_hash: invite.hash, used_at: now },
      { group_id: id, guest: call.guest, id: randomHex(6), number: 1, name, title, joined_at: now },
    );
    return made ? { id, invite: invite.value } : TOO_MANY;
  }

  async invitation(call: Call<{ invite: string }>): Promise<GroupInvitation | Refusal> {
    const group = await this.#invitedTo(call);
    if (isRefusal(group)) return group;
    const { title, language, members } = group;
    const member = members.some(({ guest }) => guest === call.guest);
    return { title, language, size: members.length, member };
  }

  async join(call: GuestCall<{ name: string; invite: string }>): Promise<{ id: string } | Refusal> {
    // Of two who join at once, on any nodes, one gets the next number. The other reads the group
    // again, so that neither its size nor a name is decided on a stale list.
    for (let counted = false; ; counted = true) {
      const group = await this.#invitedTo(call);
      if (isRefusal(group)) return group;
      const { id, title, members } = group;
      if (members.some(({ guest }) => guest === call.guest)) return { id };
      if (members.length >= GROUP_SIZE)
        return refuse('forbidden', 'group.full', { most: GROUP_SIZE });
      const refusal = await this.#whyNoPlace(call, counted);
      if (refusal) return refusal;
      const added = await this.#queries.add({
        group_id: id,
        guest: call.guest,
        id: randomHex(6),
        number: Math.max(...members.map(({ number }) => number)) + 1,
        name: distinctName(
          call.body.name,
          members.map(({ name }) => name),
        ),
        title,
        joined_at: this.services.clock.now(),
      });
      if (added) return { id };
    }
  }

  async list({ guest, query }: GuestCall<unknown, Dates>): Promise<{ groups: GroupSummary[] }> {
    const date = query.date ?? todayFor(query.today, this.services.clock.now());
    return { groups: summariesOf(await this.#queries.scoresAround(guest, date), guest) };
  }

  async read(call: GuestCall<unknown, Dates>): Promise<Group | Refusal> {
    const group = await this.#own(call);
    if (isRefusal(group)) return group;
    const { store, clock } = this.services;
    const now = clock.now();
    const today = todayFor(call.query.today, now);
    const date = call.query.date ?? today;
    await this.#queries.touch(group, now);
    const results = await resultsOf(store, group, { viewer: call.guest, date, now });
    return { id: group.id, title: group.title, language: group.language, date, today, ...results };
  }

  async remove(call: GuestCall): Promise<Refusal | undefined> {
    const group = await this.#own(call);
    if (isRefusal(group)) return group;
    const named = call.params.member;
    const member = group.members.find(({ id, guest }) =>
      named === 'me' ? guest === call.guest : id === named,
    );
    if (!member) return refuse('not-found', 'group.no-member');
    if (member.guest !== call.guest && group.members[0]?.guest !== call.guest)
      return refuse('forbidden', 'group.founder-only');
    await this.#queries.remove(member);
  }

  async replaceInvite(call: GuestCall): Promise<GroupLink | Refusal> {
    const group = await this.#own(call);
    if (isRefusal(group)) return group;
    if (group.members[0]?.guest !== call.guest) return refuse('forbidden', 'group.founder-only');
    const invite = createCredential();
    await this.#queries.replaceInvite(group.id, invite.hash);
    return { id: group.id, invite: invite.value };
  }

  async #find({ params: { id = '' } }: Call): Promise<StoredGroup | Refusal> {
    const group = /^[\da-f]+$/.test(id) ? await this.#queries.get(id) : null;
    return group ?? refuse('not-found', 'group.not-found');
  }

  async #own(call: GuestCall): Promise<StoredGroup | Refusal> {
    const group = await this.#find(call);
    if (isRefusal(group) || group.members.some(({ guest }) => guest === call.guest)) return group;
    return refuse('forbidden', 'group.members-only');
  }

  async #invitedTo(call: Call<{ invite: string }>): Promise<StoredGroup | Refusal> {
    const group = await this.#find(call);
    if (isRefusal(group) || group.invite_hash === hashOf(call.body.invite)) return group;
    return refuse('forbidden', 'group.wrong-invite');
  }

  /** Why this guest cannot be in one more group under this name, if there is a reason. */
  async #whyNoPlace(
    { guest, body, address }: GuestCall<{ name: string }>,
    counted = false,
  ): Promise<Refusal | null> {
    if (isOffensiveName(body.name)) return refuse('bad-request', 'daily.offensive-name');
    if ((await this.#queries.languagesOf(guest)).length >= GROUPS_PER_GUEST) return TOO_MANY;
    return counted ? null : this.services.quotas.take(NEW_MEMBERS, address);
  }
}
