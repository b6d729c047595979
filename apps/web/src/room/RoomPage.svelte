<script lang="ts">
  import Deferred from '../ui/Deferred.svelte';
  import Doorway from './Doorway.svelte';

  let { code }: { code: string } = $props();

  // The screens travel while the socket connects.
  const screens = import('./Room.svelte');
</script>

<Doorway typed={code}>
  {#snippet children(session)}
    <Deferred part={screens}>
      {#snippet children({ default: Room })}<Room {session} />{/snippet}
    </Deferred>
  {/snippet}
</Doorway>
