<!-- Every racer's lane, sized by the font around it. -->
<script lang="ts">
  import Bar from '@tumbletile/ui/Bar.svelte';
  import { preferences } from '@tumbletile/ui/device/preferences.svelte.ts';
  import Name from '@tumbletile/ui/Name.svelte';
  import PlayerToken from '@tumbletile/ui/PlayerToken.svelte';
  import { tokenOf } from '@tumbletile/ui/token.ts';
  import { flip } from 'svelte/animate';
  import { t } from '../../messages/index.ts';
  import { points } from '../../rules/index.ts';
  import { useWordsSession } from '../session.ts';
  import { racersIn } from './racers.ts';

  const session = useWordsSession();

  const lanes = $derived(racersIn(session).toSorted((a, b) => b.score - a.score));
</script>

<ul aria-label={t('words.race.scoreboard')}>
  {#each lanes as { seat, name, score, progress, state } (seat)}
    <li animate:flip={{ duration: preferences.duration(350) }}>
      <PlayerToken {seat} size="1.7em" />
      <span class="lane">
        <span class="who"><span class="name"><Name {name} clip /></span><small>{state}</small></span
        >
        <Bar share={progress} colour={tokenOf(seat).colour} />
      </span>
      <b role="img" aria-label={points(score)}>{score}</b>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.45em;
    padding: 0;
    list-style: none;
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
    --bar: 0.35em;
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

  .name {
    flex: 1 1 4em;
    min-width: 0;
  }

  small {
    color: var(--ink-soft);
    font: 700 0.75em var(--font-text);
  }

  b {
    min-width: 1.4em;
    font: 600 1.8em / 1 var(--font-display);
    text-align: end;
  }
</style>
