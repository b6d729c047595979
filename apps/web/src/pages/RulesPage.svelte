<script lang="ts">
  import Button from '@tumbletile/ui/Button.svelte';
  import Page from '@tumbletile/ui/Page.svelte';
  import { GAMES } from '../games/registry.ts';
  import Rulebook from '../games/Rulebook.svelte';
  import GameCard from '../home/GameCard.svelte';
</script>

<Page title="How to play" wide>
  <h1>How to play</h1>
  <div class="games">
    {#each GAMES as { id } (id)}<GameCard game={id}><Rulebook game={id} /></GameCard>{/each}
  </div>
  <div class="end"><Button kind="primary" large href="./">Choose a game</Button></div>
</Page>

<style>
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    gap: var(--space-4);
    align-items: start;
  }

  .end {
    text-align: center;
  }
</style>
