<script lang="ts">
  import GameCard from '../home/GameCard.svelte';
  import Button from '../ui/Button.svelte';
  import Page from '../ui/Page.svelte';
  import { RULEBOOK } from './rulebook.ts';
</script>

<Page title="How to play" wide>
  <h1>How to play</h1>
  <div class="games">
    {#each RULEBOOK as { game, aim, parts } (game)}
      <GameCard {game} blurb={aim}>
        {#each parts as { title, rules } (title)}
          <h3>{title}</h3>
          <dl>
            {#each rules as [term, rule] (term)}<div>
                <dt>{term}.</dt>
                <dd>{rule}</dd>
              </div>{/each}
          </dl>
        {/each}
      </GameCard>
    {/each}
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

  h3 {
    width: 100%;
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
    color: var(--accent);
  }

  dl {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    width: 100%;
  }

  dt,
  dd {
    display: inline;
  }

  dt {
    font-weight: 800;
  }

  .end {
    text-align: center;
  }
</style>
