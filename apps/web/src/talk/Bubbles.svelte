<script lang="ts">
  import type { Line } from './conversation.svelte.ts';
  import TalkLine from './TalkLine.svelte';

  let { lines }: { lines: Line[] } = $props();
</script>

<div class="bubbles" aria-hidden="true">
  {#each lines as talk (talk.index)}<div class="bubble"><TalkLine {talk} /></div>{/each}
</div>

<style>
  .bubbles {
    position: fixed;
    top: 50px;
    inset-inline-end: var(--space-3);
    z-index: 9;
    display: grid;
    gap: var(--space-1);
    justify-items: end;
    max-width: min(20em, 80vw);
    pointer-events: none;
  }

  .bubble {
    padding: 0.4em 0.8em;
    border: 1.5px solid var(--line-strong);
    border-radius: 1em;
    border-start-end-radius: 0.25em;
    background: var(--paper-raised);
    box-shadow: var(--shadow);
    transform-origin: top;
    animation: pop 0.2s ease-out;
  }

  @keyframes pop {
    from {
      scale: 0.5;
    }
  }
</style>
