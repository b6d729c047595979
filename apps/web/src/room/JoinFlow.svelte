<!-- Decides what someone who opens a room's link sees: the form to join, or the room. -->
<script lang="ts">
  import type { RoomSummary } from '@tumbletile/protocol';
  import { rememberName } from '@tumbletile/ui/guest/name.ts';
  import { otherGuests, switchGuest } from '@tumbletile/ui/guest/other-guests.ts';
  import Loading from '@tumbletile/ui/Loading.svelte';
  import Question from '@tumbletile/ui/Question.svelte';
  import { earlyInvitation, invitationTo } from '@tumbletile/ui/room/invitation.ts';
  import { isolated } from '@tumbletile/ui/room/seating.ts';
  import { accepted } from '@tumbletile/ui/toast.svelte.ts';
  import { onMount, untrack } from 'svelte';
  import Join from '../lobby/Join.svelte';
  import { isSameName, lastNameIn, namesakeOf, rememberSeat } from './returning-player.ts';
  import { planFor, runPlan } from './plan.ts';
  import Reconnecting from './Reconnecting.svelte';
  import type { RoomConnector } from './room-connector.svelte.ts';
  import Room from './Room.svelte';
  import { takeSeat } from './seat-commands.ts';
  import { t } from '../messages/index.ts';
  import { actAs, actingGuest, managedGuests } from '@tumbletile/ui/guest/managed.ts';

  let { connector, summary }: { connector: RoomConnector; summary: RoomSummary | null } = $props();

  const plan = untrack(() => planFor(connector.code));
  let settingUp = $state(plan !== undefined || managedGuests().length > 0);
  /** Asked when the newcomer may be someone who is known here. */
  let question: { name: string; reason: string; answers: Record<string, () => unknown> } | null =
    $state.raw(null);

  /** The guest was made by "Not me" on this page, and has nothing to lose. */
  let guestIsUnused = false;

  const { session } = $derived(connector);
  const invitation = $derived(
    session ? invitationTo(session.room) : summary && earlyInvitation(summary),
  );

  onMount(async () => {
    if (!settingUp) return;
    const reached = await connector.reached();
    const managed = actingGuest();
    if (plan) await accepted(runPlan(plan, reached));
    // A managed guest has its name already.
    else if (managed && invitationTo(reached.room)?.obstacle === null)
      await accepted(reached.sit(managed.name));
    settingUp = false;
  });

  async function join(name: string, mayBeSeated = true): Promise<void> {
    const { code, room, presence } = await connector.reached();
    const namesake = mayBeSeated && namesakeOf(name, room, presence);
    // A supervised room keeps one guest's results together, whatever name it sits under.
    const before = room.settings.supervised && lastNameIn(code);
    if (namesake) {
      question = {
        name: namesake,
        reason: t('web.join.namesake'),
        answers: {
          [t('web.join.my-seat')]: () => reclaim(name),
          [t('web.join.same-name')]: () => join(name, false),
        },
      };
    } else if (before && !isSameName(before, name)) {
      question = {
        name: before,
        reason: t('web.join.last-here'),
        answers: {
          [t('web.join.other-name')]: () => sit(name),
          [t('web.join.someone-else')]: () => sitAsSomeoneElse(before, name),
        },
      };
    } else await sit(name);
  }

  async function sit(name: string): Promise<void> {
    guestIsUnused = false;
    await takeSeat(await connector.reached(), name);
  }

  async function watch(name: string, hadSeat = false): Promise<void> {
    rememberName(name);
    (await connector.reached()).watcher = { name, hadSeat };
  }

  /** Someone who used this browser earlier needs no help from the host. */
  async function reclaim(name: string): Promise<void> {
    const earlier = otherGuests().find((other) => isSameName(other.name, name));
    if (earlier) {
      switchGuest(earlier, guestIsUnused ? null : undefined);
      guestIsUnused = false;
      rememberSeat({ code: connector.code, name: earlier.name });
      connector.reconnect();
    }
    if ((await connector.reached()).mine.length === 0) await watch(name, true);
  }

  function becomeSomeoneElse(presentName: string): void {
    if (actingGuest()) actAs(null);
    else {
      switchGuest(null, presentName);
      rememberSeat(null);
      guestIsUnused = true;
    }
    connector.reconnect();
  }

  function sitAsSomeoneElse(presentName: string, name: string): Promise<void> {
    becomeSomeoneElse(presentName);
    return sit(name);
  }
</script>

{#if settingUp}
  <Loading instead="page" label={t('web.join.setting-up')} />
{:else if invitation && !session?.watcher}
  <Join
    {invitation}
    someoneAway={Boolean(session?.presence.away.length)}
    onsit={join}
    onwatch={watch}
    onreclaim={reclaim}
  >
    {#if session}<Reconnecting {session} />{/if}
  </Join>
{:else if session}
  {#key session}<Room {session} onnotme={becomeSomeoneElse} />{/key}
{:else}
  <Loading instead="page" label={t('web.join.finding')} />
{/if}

{#if question}
  <Question
    title={t('web.join.are-you', { name: isolated(question.name) })}
    answers={question.answers}
    onclose={() => (question = null)}>{question.reason}</Question
  >
{/if}
