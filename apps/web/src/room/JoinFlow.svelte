<script lang="ts">
  import type { RoomSummary } from '@tumbletile/protocol';
  import Loading from '@tumbletile/ui/Loading.svelte';
  import { earlyInvitation, invitationTo } from '@tumbletile/ui/room/invitation.ts';
  import { accepted } from '@tumbletile/ui/toast.svelte.ts';
  import { onMount, untrack } from 'svelte';
  import Join from '../lobby/Join.svelte';
  import { takeSeat } from './seat-commands.ts';
  import { planFor, runPlan } from './plan.ts';
  import Reconnecting from './Reconnecting.svelte';
  import Room from './Room.svelte';
  import type { RoomConnector } from './room-connector.svelte.ts';

  let { connector, summary }: { connector: RoomConnector; summary: RoomSummary | null } = $props();

  const plan = untrack(() => planFor(connector.code));
  let settingUp = $state(plan !== undefined);
  let choseToWatch = $state(false);

  const { session } = $derived(connector);
  const invitation = $derived(
    session ? invitationTo(session.room) : summary && earlyInvitation(summary),
  );

  onMount(async () => {
    if (!plan) return;
    await accepted(runPlan(plan, await connector.reached()));
    settingUp = false;
  });

  async function sit(name: string): Promise<void> {
    await takeSeat(await connector.reached(), name);
  }
</script>

{#if settingUp}
  <Loading instead="page" label="Setting the table…" />
{:else if invitation && !choseToWatch}
  <Join {invitation} onsit={sit} onwatch={() => (choseToWatch = true)}>
    {#if session}<Reconnecting status={session.status} />{/if}
  </Join>
{:else if session}
  {#key session}<Room {session} />{/key}
{:else}
  <Loading instead="page" label="Finding the room…" />
{/if}
