<script lang="ts">
  import type { PlayProps } from '@tumbletile/ui/feature.ts';
  import { untrack } from 'svelte';
  import { MatchLog } from './play/match-log.svelte.ts';
  import Clock from './race/Clock.svelte';
  import EveryonesWords from './race/EveryonesWords.svelte';
  import Scoreboard from './race/Scoreboard.svelte';
  import { useWordsSession } from './session.ts';

  const props: PlayProps = $props();
  const session = useWordsSession();
  const log = untrack(() => new MatchLog(session, null));
  const { phase, settings } = $derived(session.room);
</script>

{#if phase === 'finished'}
  <div class="end">
    <div class="result">{@render props.ending()}</div>
    {#if !settings.supervised}
      <div class="words"><EveryonesWords /></div>
    {/if}
  </div>
{:else}
  <div class="race stack">
    <Clock />
    <Scoreboard />
    <p class="soft" aria-hidden="true" translate="no">{log.lines.at(-1) ?? ''}</p>
  </div>
{/if}

<style>
  .race {
    align-content: center;
    gap: 0.5em;
    width: min(100%, 32em);
    min-height: 100%;
    margin: auto;
    padding: 0.5em;
    font-size: clamp(1rem, 4.8vmin, 6rem);
  }

  p {
    min-height: 1.4em;
    font-size: max(0.75em, 1rem);
    font-weight: 700;
    text-align: center;
  }

  .end {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 4vmin;
    width: 100%;
    min-height: 100%;
    padding: 2vmin 4vmin;
  }

  .result,
  .words {
    flex: 1 1 20rem;
    min-width: 0;
  }

  .words {
    --word-tile: max(24px, 4.6vmin);
    --text-s: max(0.875rem, 2.4vmin);
    font-size: max(1rem, 3.4vmin);
  }
</style>
