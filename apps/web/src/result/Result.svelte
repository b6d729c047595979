<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import Share from '@lucide/svelte/icons/share-2';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import { isOnDevice } from '@tumbletile/ui/app/on-device.ts';
  import { publicLink } from '@tumbletile/ui/app/server.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import LazyPart from '@tumbletile/ui/LazyPart.svelte';
  import { share } from '@tumbletile/ui/device/share.ts';
  import { playSound } from '@tumbletile/ui/device/sound.ts';
  import type { ResultParts } from '@tumbletile/ui/feature.ts';
  import { useSession } from '@tumbletile/ui/room/session.svelte.ts';
  import { onMount } from 'svelte';
  import { traitsOf } from '../games/registry.ts';
  import Confetti from './Confetti.svelte';
  import Headline from './Headline.svelte';
  import { isUnranked, shouldCelebrate } from './headline.ts';
  import Rematch from './Rematch.svelte';
  import MatchStandings from './MatchStandings.svelte';
  import { t } from '../messages/index.ts';

  let { aboveHeadline, measure, summary, below }: ResultParts = $props();
  const session = useSession();

  const { deal, replay, result, seats, settings, you } = $derived(session.room);
  const traits = $derived(traitsOf(deal));
  const celebrating = $derived(shouldCelebrate(session.room));
  let choosing = $state(false);

  onMount(() => {
    if (celebrating) playSound('win');
  });
</script>

{#if result}
  <div class={['ending', { alone: !replay || traits.resultAlone }]}>
    <div class="stack">
      <section class="card stack" aria-label={t('web.result.title')}>
        {#if celebrating}<Confetti />{/if}
        <div class="stack top">{@render aboveHeadline?.()}<Headline room={session.room} /></div>
        {#if !isUnranked(session.room)}<MatchStandings {result} {seats} {measure} />{/if}
        {@render summary?.()}
        <div class="stack next">
          {#if traits.Result}<LazyPart load={traits.Result} props={{}} quiet />{/if}
          {#if !traits.resultLeads}<Rematch leading />{/if}
        </div>
        {#if !settings.supervised && !traits.resultAlone}
          <div class="more">
            {#if traits.resultLeads}<Rematch />{/if}
            {#if replay}
              <Button href="replay/{replay}"><History size={18} />{t('web.result.replay')}</Button>
            {/if}
            {#if replay && !traits.sharedPage && !isOnDevice(replay)}
              <Button onclick={() => share(publicLink(`replay/${replay}`), t('web.result.copied'))}
                ><Share size={18} />{t('web.result.share')}</Button
              >
            {/if}
            {#if you.host && !traits.personal && !settings.public}
              <Button onclick={() => (choosing = true)}
                ><Shuffle size={18} />{t('web.result.change-game')}</Button
              >
            {/if}
          </div>
        {/if}
      </section>
      {@render below?.()}
    </div>
    {#if !traits.resultAlone}<LazyPart
        load={() => import('../replay/MatchReview.svelte')}
        props={{}}
        quiet
      />{/if}
  </div>
{/if}

{#if choosing}<LazyPart
    load={() => import('../lobby/GameDialog.svelte')}
    props={{ onclose: () => (choosing = false) }}
    quiet
  />{/if}

<style>
  .ending {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(23rem, 34%)), 1fr));
    gap: var(--space-3) var(--space-5);
    width: min(100%, max(58rem, 76vw));
    margin-inline: auto;
  }

  .alone {
    max-width: 30rem;
  }

  section {
    position: relative;
  }

  @media (min-width: 1600px) and (min-height: 900px) {
    section {
      padding: var(--space-5);
      font-size: 1.25rem;
    }
  }

  /* On a phone on its side, the next action comes before the standings. */
  @media (max-height: 480px) {
    .top,
    .next {
      order: -1;
    }
  }

  .more {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3) var(--space-2);
  }

  .more > :global(.button) {
    flex: 1 1 auto;
    padding-inline: var(--space-3);
    font-size: var(--text-m);
  }
</style>
