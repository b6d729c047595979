<!-- For where someone has just gained something to lose. It offers the recovery key, once. -->
<script lang="ts">
  import { recall } from '../device/storage.ts';
  import LazyPart from '../LazyPart.svelte';
  import { actingGuest } from './managed.ts';
  import { ownGuest } from './own-guest.ts';

  const guest = actingGuest() ? null : ownGuest();
</script>

{#if guest && !recall(`key-offered:${guest.id}`, false)}
  <LazyPart load={() => import('./RecoveryInvitation.svelte')} props={{ id: guest.id }} quiet />
{/if}
