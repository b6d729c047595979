<!-- The end: everyone is cheered by name, and one button plays again. -->
<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import { playSound } from '@tumbletile/ui/device/sound.ts';
  import type { Ending } from '@tumbletile/ui/feature.ts';
  import { accepted } from '@tumbletile/ui/toast.svelte.ts';
  import { onMount } from 'svelte';
  import { t } from '../messages/index.ts';
  import type { LiveMatch } from '../web/play/live-match.svelte.ts';
  import type { Figure } from './animals.ts';
  import type { Narrator } from './narrator.svelte.ts';
  import Pointer from './Pointer.svelte';
  import Portrait from './Portrait.svelte';
  import { takeSpareFocus } from './spare-focus.ts';

  interface Props {
    match: LiveMatch;
    narrator: Narrator;
    figureOf: (seat: number) => Figure;
    /** The usual result, which says why there can be no other match. */
    ending: Ending;
  }

  const { match, narrator, figureOf, ending }: Props = $props();

  const STARS = 18;
  const STAR = 'M0 -10l3 6.2 6.5 .8 -4.7 4.5 1.1 6.7L0 5l-5.9 3.2 1.1 -6.7 -4.7 -4.5 6.5 -.8Z';

  const { session, animator } = $derived(match);
  const { seats, settings } = $derived(session.room);
  const { squares, winner } = $derived(animator.state);
  const possible = $derived(seats.filter(({ left }) => !left).length >= settings.minSeats);
  const asked = $derived(session.mine.every(({ ready }) => ready));

  let cheered: number | null = $state(null);
  /** A child who is still tapping where the die was must not cut the others' cheers short. */
  let over = $state(false);
  const ready = $derived(over && !asked);

  onMount(() => {
    let gone = false;
    void (async () => {
      playSound('win');
      const others = [...squares.keys()].filter((seat) => seat !== winner);
      for (const seat of [winner ?? 0, ...others]) {
        cheered = seat;
        if (seat !== winner) playSound('score');
        const name = seats[seat]?.name ?? '';
        await narrator.say(t(seat === winner ? 'snakes.say.won' : 'snakes.say.cheer', { name }));
        if (gone) return;
      }
      [cheered, over] = [null, true];
      if (possible && !asked) void narrator.say(t('snakes.say.again'));
    })();
    return () => (gone = true);
  });
</script>

<section aria-label={t('snakes.little.cheer')}>
  <div class="stars" aria-hidden="true">
    {#each { length: STARS }, star (star)}
      <svg
        viewBox="-11 -11 22 22"
        style:left="{(100 * star) / STARS}%"
        style:top="{((star * 0.618) % 1) * 62}%"
        style:fill={star % 2 ? '#ffc933' : `var(--player-${(star / 2) % 4})`}
        style:--size={1 + (star % 3) / 2}><path d={STAR} /></svg
      >
    {/each}
  </div>
  <div class="faces">
    {#each squares.keys() as seat (seat)}
      <div class={{ cheered: seat === cheered }} style:--seat={seat}>
        <Portrait figure={figureOf(seat)} {seat} crowned={seat === winner} />
      </div>
    {/each}
  </div>
  {#if possible}
    <button
      type="button"
      class={{ ready }}
      aria-label={t('snakes.little.again')}
      aria-disabled={!ready}
      onclick={() => ready && accepted(session.rematch())}
      {@attach ready && takeSpareFocus}
    >
      {#if asked}<Hourglass size="50%" />{:else}<RotateCw size="58%" strokeWidth={3} />{/if}
      {#if ready}<Pointer />{/if}
    </button>
  {:else}
    <div class="ending">{@render ending()}</div>
  {/if}
</section>

<style>
  section {
    --face: min(38cqw, 24cqh);
    position: relative;
    display: grid;
    gap: var(--space-4);
    align-content: space-evenly;
    justify-items: center;
    min-height: 100%;
    padding: calc(var(--face) * 0.25) var(--space-3) var(--space-4);
  }

  .stars {
    position: absolute;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }

  .stars svg {
    position: absolute;
    width: calc(var(--size) * min(4cqw, 4cqh));
    animation: burst calc(var(--size) * 0.9s) ease-out;
  }

  .faces {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: calc(var(--face) * 0.22) calc(var(--face) * 0.14);
    justify-content: center;
  }

  .faces div {
    width: var(--face);
    transition: scale 0.3s;
    animation: jump 0.4s calc(var(--seat) * 0.2s) ease-out 10 alternate;
  }

  .cheered {
    scale: 1.16;
  }

  button {
    position: relative;
    display: grid;
    place-items: center;
    width: clamp(88px, var(--face), 220px);
    aspect-ratio: 1;
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: var(--paper-sunken);
    color: var(--ink-soft);
  }

  .ready {
    background: var(--accent);
    box-shadow: 0 6px 0 var(--accent-edge);
    color: var(--on-accent);
  }

  .ending {
    position: relative;
    width: min(100%, 26rem);
  }

  @container little (orientation: landscape) {
    section {
      --face: min(18cqw, 34cqh);
    }
  }

  @keyframes jump {
    to {
      translate: 0 -14%;
    }
  }

  @keyframes burst {
    from {
      scale: 0;
      rotate: -200deg;
      translate: 0 30cqh;
    }
  }
</style>
