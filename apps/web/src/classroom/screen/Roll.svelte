<!-- Who is here, in the order that they came. It tells nothing of how anyone is doing. -->
<script lang="ts">
  import type { WordsSession } from '../../games/words/session.ts';
  import Name from '../../ui/Name.svelte';
  import PlayerToken from '../../ui/PlayerToken.svelte';

  const { session }: { session: WordsSession } = $props();
</script>

<ul aria-label="Pupils">
  {#each session.room.seats as { player, name, left }, seat (player)}
    {#if !left}<li><PlayerToken {seat} size="1.2em" /><Name {name} clip /></li>{/if}
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
    justify-content: center;
    padding: 0;
    font-size: max(1rem, 0.8em);
  }

  li {
    display: flex;
    gap: 0.35em;
    align-items: center;
    max-width: min(11em, 100%);
    padding: 0.2em 0.7em 0.2em 0.45em;
    border: 1px solid var(--line);
    border-radius: 1em;
    background: var(--paper-raised);
    font-weight: 700;
    animation: arrive 0.3s ease-out;
  }

  @keyframes arrive {
    from {
      scale: 0.6;
    }
  }
</style>
