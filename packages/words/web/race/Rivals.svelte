<!-- The others in a race, small enough to sit above your own board. -->
<script lang="ts">
  import Name from '@tumbletile/ui/Name.svelte';
  import PlayerToken from '@tumbletile/ui/PlayerToken.svelte';
  import { tokenOf } from '@tumbletile/ui/token.ts';
  import { t } from '../../messages/index.ts';
  import { points } from '../../rules/index.ts';
  import type { Racer } from './racers.ts';

  const { rivals }: { rivals: Racer[] } = $props();
</script>

<ul aria-label={t('words.race.rivals')} style:--count={rivals.length}>
  {#each rivals as { seat, name, score, progress, state } (seat)}
    <li style:--colour={tokenOf(seat).colour} style:--progress="{progress * 100}%">
      <span class="who"><PlayerToken {seat} size="1em" /><Name {name} clip /></span>
      <span class="how">
        <b role="img" aria-label={points(score)}>{score}</b>
        <small>{state}</small>
      </span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    flex: 1 1 calc(var(--count) * (var(--rival-width, 5.5rem) + var(--space-1)));
    min-width: 0;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--rival-width, 5.5rem)), 1fr));
    gap: var(--space-1);
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 var(--space-2);
    padding: var(--rival-padding, 2px 6px 5px);
    border: 1px solid var(--line);
    border-radius: var(--radius-s);
    background:
      linear-gradient(var(--colour) 0 0) bottom left / var(--progress) 3px no-repeat,
      var(--paper);
    font-size: calc(var(--text-s) - 1px);
    font-weight: 700;
    line-height: 1.25;
    transition: background-size 0.3s;
  }

  .who {
    display: flex;
    flex: 9 1 5rem;
    align-items: center;
    gap: var(--space-1);
    min-width: 0;
  }

  .how {
    display: flex;
    flex: 1 1 5rem;
    flex-direction: row-reverse;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--space-1);
  }

  b {
    font: 600 var(--text-m) / 1.1 var(--font-display);
  }

  small {
    color: var(--ink-soft);
    font-size: calc(var(--text-s) - 3px);
  }
</style>
