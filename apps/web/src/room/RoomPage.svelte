<script lang="ts">
  import { readCode, type RoomSummary } from '@tumbletile/protocol';
  import Deferred from '@tumbletile/ui/Deferred.svelte';
  import { requestAnonymously } from '@tumbletile/ui/guest/api.ts';
  import { knownGuest } from '@tumbletile/ui/guest/identity.ts';
  import { untrack } from 'svelte';
  import ConnectionGate from './ConnectionGate.svelte';
  import { managedGuests } from '@tumbletile/ui/guest/managed.ts';

  let { code: typed }: { code: string } = $props();

  // The screens load while the socket connects.
  const screens = import('./JoinFlow.svelte');
  const code = readCode(untrack(() => typed));
  let summary: RoomSummary | null = $state.raw(null);

  // A first-time visitor can have no seat, so is asked for a name three round trips sooner.
  if (code && !knownGuest() && managedGuests().length === 0) {
    requestAnonymously<RoomSummary>('GET', `/api/rooms/${code}`).then(
      (found) => (summary = found),
      () => undefined,
    );
  }
</script>

<ConnectionGate {typed}>
  {#snippet children(connector)}
    <Deferred part={screens}>
      {#snippet children({ default: JoinFlow })}<JoinFlow {connector} {summary} />{/snippet}
    </Deferred>
  {/snippet}
</ConnectionGate>
