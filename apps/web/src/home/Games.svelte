<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Button from '@tumbletile/ui/Button.svelte';
  import type { WebGame } from '@tumbletile/ui/feature.ts';
  import LazyPart from '@tumbletile/ui/LazyPart.svelte';
  import { PressGuard } from '@tumbletile/ui/press-guard.svelte.ts';
  import { toastError } from '@tumbletile/ui/toast.svelte.ts';
  import { GAMES } from '../games/registry.ts';
  import { t } from '../messages/index.ts';
  import GameCard from './GameCard.svelte';
  import { mainWay } from './ways-to-play.ts';

  /** `compact` leaves room for what is above it. */
  let { compact, mayStart }: { compact: boolean; mayStart: () => boolean } = $props();

  const guard = new PressGuard();
  let opened: WebGame | null = $state.raw(null);

  const start = (begin: () => Promise<void>): Promise<void> =>
    guard.run(() => mayStart() && begin().catch(toastError));
</script>

<div>
  {#each GAMES as game (game.id)}
    <GameCard {game} {compact}>
      <Button kind="primary" large onclick={() => start(mainWay(game).begin)}
        >{mainWay(game).label}</Button
      >
      <Button
        aria-label={t('web.home.more-ways', { game: game.title })}
        aria-haspopup="dialog"
        onclick={() => mayStart() && (opened = game)}
        ><Ellipsis size={20} />{t('web.home.more')}</Button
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
