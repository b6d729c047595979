<script lang="ts">
  import { preferences } from '@tumbletile/ui/device/preferences.svelte.ts';
  import { flip } from 'svelte/animate';
  import { fade } from 'svelte/transition';
  import { contenders } from '../../rules/index.ts';
  import type { Animator } from '../animation/animator.svelte.ts';
  import OrderThrow from './OrderThrow.svelte';

  const { animator, names }: { animator: Animator; names: readonly string[] } = $props();

  const PLACES = ['1st', '2nd', '3rd', '4th'];

  const { ordering, order, turn } = $derived(animator.state);
  const tied = $derived(
    animator.events.some(({ type }) => type === 'tie') ? (contenders(ordering) ?? []) : [],
  );
  const [title, hint] = $derived.by(() => {
    if (order) return ['The order is set', 'The first to reach 100 wins.'];
    return tied.length > 0
      ? ['A tie!', 'Those who tied throw again.']
      : ['Who goes first?', 'The highest throw starts.'];
  });
  const settled = $derived(new Set(ordering.groups.filter((group) => group.length === 1).flat()));
</script>

<div class="overlay" out:fade={{ duration: preferences.duration(250) }}>
  <section aria-label="Throws for the order">
    <h2>{title}</h2>
    <p class="soft">{hint}</p>
    <ol>
      {#each ordering.groups.flat() as seat, place (seat)}
        <li
          class={{ tied: tied.includes(seat) }}
          animate:flip={{ duration: preferences.duration(600) }}
        >
          <OrderThrow {animator} {seat} name={names[seat] ?? ''} next={!order && seat === turn} />
          <b
            >{#if settled.has(seat)}{PLACES[place]}{:else if tied.includes(seat)}Tied{/if}</b
          >
        </li>
      {/each}
    </ol>
  </section>
</div>

<style>
  .overlay {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-items: center;
    padding: 4cqw;
    border-radius: 2.5cqw;
    background: rgb(42 24 8 / 0.38);
  }

  section {
    max-width: 100%;
    padding: 4.5cqw 2.5cqw 2.5cqw;
    border: 1px solid var(--line);
    border-radius: 4.5cqw;
    background: var(--paper-raised);
    box-shadow: 0 1.5cqw 5cqw rgb(24 14 4 / 0.4);
    font-size: max(min(0.875rem, 5.5cqw), 3.2cqw);
    text-align: center;
  }

  h2 {
    font-size: 1.7em;
  }

  ol {
    display: flex;
    gap: 1cqw;
    justify-content: center;
    min-width: 62cqw;
    margin-top: 3cqw;
    padding: 0;
    list-style: none;
  }

  li {
    --die: 13cqw;
    display: grid;
    flex: 0 1 24cqw;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.8cqw;
    justify-items: center;
    width: 24cqw;
    min-width: 0;
    padding: 2.6cqw 0.8cqw 1cqw;
    border-radius: 3cqw;
    transition: background 0.2s;
  }

  .tied {
    background: color-mix(in srgb, #ffc93c 30%, var(--paper-raised));
  }

  b {
    min-height: 1.4em;
    font: 600 1.15em / 1.4 var(--font-display);
  }
</style>
