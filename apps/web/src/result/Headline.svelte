<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import type { RoomState } from '@tumbletile/protocol';
  import PlayerToken from '@tumbletile/ui/PlayerToken.svelte';
  import { headlineOf, isUnranked, winnersOf } from './headline.ts';

  let { room }: { room: RoomState } = $props();

  const LONG = 20;
  const headline = $derived(headlineOf(room));

  /** The heading takes the focus, and not Rematch, which a key meant for the game would press. */
  function takeFocus(heading: HTMLElement): void {
    if (!document.querySelector('dialog[open]')) heading.focus({ preventScroll: true });
  }
</script>

<div class="headline">
  {#if !isUnranked(room)}
    <div class="winners">
      {#each winnersOf(room.result) as seat (seat)}
        <span><Crown size="1.4em" /><PlayerToken {seat} size="2.6em" /></span>
      {/each}
    </div>
  {/if}
  <h2 tabindex="-1" class={{ long: headline.length > LONG }} {@attach takeFocus}>{headline}</h2>
</div>

<style>
  .headline {
    display: grid;
    gap: 0.3em;
    text-align: center;
  }

  .winners {
    display: flex;
    gap: 0.5em;
    justify-content: center;
  }

  span {
    display: grid;
    justify-items: center;
    color: #c98a12;
    animation: leap 0.7s ease-out;
  }

  span > :global(:first-child) {
    fill: #f4c542;
  }

  h2 {
    font-size: 1.9em;
    overflow-wrap: anywhere;
  }

  .long {
    font-size: 1.4em;
  }

  @media (max-height: 420px) {
    .winners {
      display: none;
    }
  }

  @keyframes leap {
    from {
      scale: 0;
    }

    55% {
      scale: 1.25;
      rotate: -8deg;
    }
  }
</style>
