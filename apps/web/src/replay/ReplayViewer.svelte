<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Share from '@lucide/svelte/icons/share-2';
  import { locale } from '@tumbletile/messages';
  import { isOnDevice } from '@tumbletile/ui/app/on-device.ts';
  import { publicLink } from '@tumbletile/ui/app/server.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import { share } from '@tumbletile/ui/device/share.ts';
  import { onDestroy, untrack } from 'svelte';
  import { titleOf, traitsOf } from '../games/registry.ts';
  import { t } from '../messages/index.ts';
  import MatchStandings from '../result/MatchStandings.svelte';
  import { checkReplay, ownSeats, type Observed } from './check.ts';
  import type { LoadedReplay } from './load.ts';
  import { Playback } from './playback.svelte.ts';
  import Reviews from './Reviews.svelte';
  import PlaybackControls from './PlaybackControls.svelte';
  import CheckBadge from './CheckBadge.svelte';

  const { replay, screens, rules, observed }: LoadedReplay & { observed: Observed | null } =
    $props();

  const DEFAULT_STEP_MS = 700;

  const playback = untrack(
    () => new Playback(replay.steps.length - 1, screens.stepMs ?? DEFAULT_STEP_MS),
  );
  const seats = $derived(ownSeats(replay, observed));
  const check = $derived(checkReplay(replay, screens, observed));
  const date = $derived(
    new Date(replay.finishedAt).toLocaleDateString(locale(), { dateStyle: 'long' }),
  );
  // The route may need the guest's token, which a plain link would not send.
  const file = untrack(() =>
    URL.createObjectURL(new Blob([JSON.stringify(replay)], { type: 'application/json' })),
  );

  onDestroy(() => URL.revokeObjectURL(file));
</script>

<div class="viewer">
  <div class="heading">
    <h1>{titleOf(replay.game, replay.deal)}</h1>
    <p class="soft">{t('web.replay.from', { date })}</p>
  </div>
  <div class="screen">
    <screens.Frame {replay} {rules} {seats} step={playback.step} />
    <PlaybackControls {playback} />
  </div>
  <div class="stack">
    <section class="card" aria-label={t('web.replay.result')}>
      <MatchStandings result={replay.result} seats={replay.seats} />
    </section>
    <div class="actions">
      <Button href={file} download="tumbletile-{replay.id}.json"
        ><Download />{t('web.replay.download')}</Button
      >
      {#if !isOnDevice(replay.id)}<Button
          onclick={() =>
            share(
              publicLink(traitsOf(replay.deal).sharedPage ?? `replay/${replay.id}`),
              t('web.replay.copied'),
            )}><Share />{t('web.replay.share')}</Button
        >{/if}
    </div>
    <Reviews {screens} {replay} {seats} />
    <CheckBadge {replay} {screens} {check} />
  </div>
</div>

<style>
  /* What takes the focus must not end up behind the playback controls. */
  .viewer :global(:is(.button, summary)) {
    scroll-margin-bottom: 7rem;
  }

  .viewer {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3) var(--space-6);
    /* Room for the playback controls. */
    padding-bottom: 5rem;
  }

  h1 {
    font-size: var(--text-l);
  }

  .actions {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 8rem), 1fr));
    gap: var(--space-2);
  }

  /* On a short screen the heading goes under the board, to leave the board its height. */
  @media (max-height: 45rem) and (max-width: 50rem), (max-height: 30rem) {
    .heading {
      grid-row: 2;
      text-align: center;
    }
  }

  @media (min-width: 50rem) and (min-height: 30rem) {
    .viewer {
      grid-template: auto 1fr / minmax(0, 3fr) minmax(0, 2fr);
    }

    .screen {
      grid-area: 1 / 1 / 3;
    }

    .heading {
      text-align: center;
    }

    h1 {
      font-size: var(--text-xl);
    }
  }
</style>
