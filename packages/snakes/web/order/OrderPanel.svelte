<script lang="ts">
  import { preferences } from '@tumbletile/ui/device/preferences.svelte.ts';
  import { flip } from 'svelte/animate';
  import { fade } from 'svelte/transition';
  import { t } from '../../messages/index.ts';
  import { boardOf, contenders } from '../../rules/index.ts';
  import type { Animator } from '../animation/animator.svelte.ts';
  import OrderThrow from './OrderThrow.svelte';

  const { animator, names }: { animator: Animator; names: readonly string[] } = $props();

  const { ordering, order, turn, rules } = $derived(animator.state);
  const tied = $derived(
    animator.events.some(({ type }) => type === 'tie') ? (contenders(ordering) ?? []) : [],
  );
  const [title, hint] = $derived.by(() => {
    if (order)
      return [t('snakes.order.set'), t('snakes.order.set.hint', { goal: boardOf(rules).goal })];
    return tied.length > 0
      ? [t('snakes.order.tie'), t('snakes.order.tie.hint')]
      : [t('snakes.order.ask'), t('snakes.order.ask.hint')];
  });
  const settled = $derived(new Set(ordering.groups.filter((group) => group.length === 1).flat()));
</script>

<div class="overlay" out:fade={{ duration: preferences.duration(250) }}>
  <section aria-label={t('snakes.order')}>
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
            >{#if settled.has(seat)}{t('snakes.order.place', {
                place: place + 1,
              })}{:else if tied.includes(seat)}{t('snakes.order.tied')}{/if}</b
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
    border-radius: calc(var(--corner-share) * 100cqw);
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
