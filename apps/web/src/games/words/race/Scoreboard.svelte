<!-- Every racer's lane, sized by the font around it. A class keeps its seat order and shows no scores. -->
<script lang="ts">
  import { points } from '@tumbletile/words';
  import { flip } from 'svelte/animate';
  import { preferences } from '../../../device/preferences.svelte.ts';
  import Name from '../../../ui/Name.svelte';
  import PlayerToken from '../../../ui/PlayerToken.svelte';
  import { tokenOf } from '../../../ui/token.ts';
  import type { WordsSession } from '../session.ts';
  import { racersIn, togetherOf } from './racers.ts';

  const { session }: { session: WordsSession } = $props();

  const classroom = $derived(session.room.settings.supervised);
  const racers = $derived(racersIn(session));
  const lanes = $derived(classroom ? racers : racers.toSorted((a, b) => b.score - a.score));
</script>

{#if classroom}<p>{togetherOf(racers)}</p>{/if}
<ul aria-label="Scoreboard" class={{ classroom, crowd: lanes.length > 12 }}>
  {#each lanes as { seat, name, score, progress, state } (seat)}
    <li animate:flip={{ duration: preferences.duration(350) }}>
      <PlayerToken {seat} size="1.7em" />
      <span class="lane">
        <span class="who"><Name {name} clip /><small>{state}</small></span>
        <span class="track">
          <i style:width="{progress * 100}%" style:background={tokenOf(seat).colour}></i>
        </span>
      </span>
      {#if !classroom}<b role="img" aria-label={points(score)}>{score}</b>{/if}
    </li>
  {/each}
</ul>

<style>
  p {
    font: 600 1.15em var(--font-display);
    text-align: center;
  }

  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.45em;
    padding: 0;
    list-style: none;
  }

  .classroom {
    grid-template-columns: repeat(auto-fill, minmax(min(13em, 100%), 1fr));
    font-size: max(0.7em, 0.875rem);
  }

  .crowd {
    font-size: max(0.45em, 0.875rem);
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.6em;
    padding: 0.45em 0.7em;
    border: 1px solid var(--line);
    border-radius: 0.7em;
    background: var(--paper-raised);
    text-align: start;
  }

  .lane {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2em;
  }

  .who {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 0.5em;
    font-family: var(--font-display);
  }

  small {
    color: var(--ink-soft);
    font: 700 0.75em var(--font-text);
  }

  .track {
    height: 0.35em;
    border-radius: 1em;
    background: var(--paper-sunken);
    forced-color-adjust: none;
  }

  i {
    display: block;
    height: 100%;
    border-radius: inherit;
    transition: width 0.3s;
  }

  b {
    min-width: 1.4em;
    font: 600 1.8em / 1 var(--font-display);
    text-align: end;
  }
</style>
