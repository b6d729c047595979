<script lang="ts">
  import type { Replay } from '@tumbletile/engine';
  import Name from '@tumbletile/ui/Name.svelte';
  import PlayerToken from '@tumbletile/ui/PlayerToken.svelte';
  import { tokenOf } from '@tumbletile/ui/token.ts';
  import { t } from '../../messages/index.ts';
  import { FACES } from '../../rules/index.ts';
  import DieFace from '../DieFace.svelte';
  import { isThrow } from '../match-events.ts';
  import { eventsOf } from './replay-events.ts';

  const { replay }: { replay: Replay } = $props();

  const faces = Array.from({ length: FACES }, (_, index) => index + 1);
  const tallies = $derived.by(() => {
    const throws = eventsOf(replay).filter(isThrow);
    return replay.seats.map(({ name }, seat) => {
      const own = throws.filter((thrown) => thrown.seat === seat);
      return {
        name,
        total: own.length,
        counts: faces.map((face) => own.filter(({ die }) => die === face).length),
      };
    });
  });
  const tallest = $derived(Math.max(1, ...tallies.flatMap(({ counts }) => counts)));
</script>

<h3>{t('snakes.throws')}</h3>
<p class="soft">
  {t('snakes.throws.note')}
</p>
<div class="tallies">
  {#each tallies as { name, total, counts }, seat (seat)}
    <figure style:--colour={tokenOf(seat).colour} style:--expected={total / FACES / tallest}>
      <figcaption>
        <b><PlayerToken {seat} size="1.1em" /><Name {name} clip /></b>
        <span class="soft">{t('snakes.throws.total', { total, each: total / FACES })}</span>
      </figcaption>
      <ol>
        {#each counts as count, index (index)}
          <li>
            <span class="visually-hidden">{t('snakes.throws.face', { face: index + 1 })}</span>
            <span class="bar" style:--share={count / tallest}></span>
            <DieFace face={index + 1} />
            {count}
          </li>
        {/each}
      </ol>
    </figure>
  {/each}
</div>

<style>
  .tallies {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 10rem), 1fr));
    gap: var(--space-4) var(--space-5);
    font-size: var(--text-s);
  }

  b {
    display: flex;
    gap: var(--space-1);
    align-items: center;
  }

  figcaption > span {
    font-size: 0.875em;
  }

  ol {
    --height: 56px;
    position: relative;
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    gap: var(--space-1);
    margin-top: var(--space-2);
    padding: 0;
  }

  ol::after {
    position: absolute;
    inset: calc(var(--height) * (1 - var(--expected)) - 1px) 0 auto;
    border-top: 2px dashed var(--ink);
    content: '';
  }

  li {
    display: grid;
    grid-template: var(--height) auto auto / 22px;
    gap: 3px;
    align-items: end;
    justify-content: center;
    font-weight: 800;
    text-align: center;
  }

  .bar {
    height: max(2px, 100% * var(--share));
    border-radius: 4px 4px 0 0;
    background: var(--colour);
    forced-color-adjust: none;
  }
</style>
