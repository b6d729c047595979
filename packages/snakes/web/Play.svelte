<script lang="ts">
  import type { PlayProps } from '@tumbletile/ui/feature.ts';
  import LazyPart from '@tumbletile/ui/LazyPart.svelte';
  import { useSession } from '@tumbletile/ui/room/session.svelte.ts';
  import { littleOnes } from './little-ones.svelte.ts';
  import UsualPlay from './play/UsualPlay.svelte';

  const { ending }: PlayProps = $props();
  const session = useSession();

  const little = $derived(littleOnes.in(session.code) !== undefined && session.mine.length > 0);
</script>

{#if little}
  <LazyPart load={() => import('../little-ones/LittlePlay.svelte')} props={{ ending }} />
{:else}
  <UsualPlay {ending} />
{/if}
