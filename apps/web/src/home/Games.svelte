<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Button from '@tumbletile/ui/Button.svelte';
  import type { WebGame } from '@tumbletile/ui/feature.ts';
  import LazyPart from '@tumbletile/ui/LazyPart.svelte';
  import { Once } from '@tumbletile/ui/once.svelte.ts';
  import { toastError } from '@tumbletile/ui/toast.svelte.ts';
  import { GAMES } from '../games/registry.ts';
  import GameCard from './GameCard.svelte';
  import { mainWay } from './ways.ts';

  /** `compact` leaves room for what is above it. */
  let { compact, mayStart }: { compact: boolean; mayStart: () => boolean } = $props();

  const once = new Once();
  let opened: WebGame | null = $state.raw(null);

  const start = (begin: () => Promise<void>): Promise<void> =>
    once.run(() => mayStart() && begin().catch(toastError));
</script>

<div>
  {#each GAMES as game (game.id)}
    <GameCard {game} {compact}>
      <Button kind="primary" large onclick={() => start(mainWay(game).begin)}
        >{mainWay(game).label}</Button
      >
      <Button
        aria-label="More ways to play {game.title}"
        aria-haspopup="dialog"
        onclick={() => mayStart() && (opened = game)}><Ellipsis size={20} />More</Button
      >
    </GameCard>
  {/each}
</div>

{#if opened}<LazyPart
    load={() => import('./MoreWays.svelte')}
    props={{ game: opened, onstart: start, onclose: () => (opened = null) }}
    quiet
  />{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    gap: inherit;
  }
</style>
