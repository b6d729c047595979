<!-- Makes the tiles inside it fly to their new places whenever the layout changes. -->
<script lang="ts">
  import { preferences } from '@tumbletile/ui/device/preferences.svelte.ts';
  import { untrack, type Snippet } from 'svelte';
  import { animateTiles, snapshot, type Snapshot } from './animation.ts';
  import type { Layout } from './layout.ts';

  const { layout, children }: { layout: Layout; children: Snippet } = $props();
  const DURATION_MS = 240;

  let board: HTMLElement | undefined;
  let before: Snapshot | null = null;

  // The server's confirmation of a move already shown moves no tile, and must not restart its animation.
  const places = $derived(
    [layout.upcoming, layout.hand, layout.word]
      .map((pieces) => pieces.map(({ number }) => number))
      .join('|'),
  );

  $effect.pre(() => {
    void places;
    before = board && !document.hidden ? snapshot(board) : null;
  });

  $effect(() => {
    void places;
    untrack(() => {
      const ms = preferences.duration(DURATION_MS);
      if (board && before && ms > 0) animateTiles(board, before, layout.cleared, ms);
    });
  });
</script>

<div bind:this={board}>{@render children()}</div>

<style>
  div {
    display: contents;
  }
</style>
