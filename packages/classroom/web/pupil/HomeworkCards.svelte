<!-- On the home page of a device where pupils are signed in. -->
<script lang="ts">
  import { managedGuests } from '@tumbletile/ui/guest/managed.ts';
  import LazyPart from '@tumbletile/ui/LazyPart.svelte';
</script>

{#if managedGuests().length > 0}
  <LazyPart load={() => import('./HomeworkLink.svelte')} props={{}} quiet />
{/if}
