<script lang="ts">
  import { ApiError } from '@tumbletile/client';
  import Line from '../games/words/review/Line.svelte';
  import WordsMade from '../games/words/WordsMade.svelte';
  import Button from '../ui/Button.svelte';
  import Disclosure from '../ui/Disclosure.svelte';
  import Loading from '../ui/Loading.svelte';
  import Page from '../ui/Page.svelte';
  import Trouble from '../ui/Trouble.svelte';
  import Archive from './Archive.svelte';
  import { fetchPuzzle } from './puzzle.ts';
  import Record from './Record.svelte';
  import Standings from './Standings.svelte';
  import Today from './Today.svelte';

  const { date }: { date?: string } = $props();

  let puzzle = $derived(fetchPuzzle(date));
  const isMissing = (error: unknown): boolean =>
    error instanceof ApiError && (error.code === 'not-found' || error.code === 'bad-request');
</script>

<Page title="Daily puzzle" wide>
  {#await puzzle}
    <Loading instead="content" />
  {:then { daily, archive, clockIsWrong }}
    <div class="columns">
      <div class="stack">
        <Today {daily} {archive} {clockIsWrong} />
        {#if daily.solution}
          <section class="card solution" aria-label="Solution">
            <Disclosure label="Show a solution">
              <WordsMade words={daily.solution.words} label="Words of the solution" />
              <Line deck={daily.solution.deck} line={daily.solution} rules={daily.options} />
            </Disclosure>
          </section>
        {/if}
        <Standings standings={daily.standings} score={daily.yours?.score ?? null} />
      </div>
      <div class="stack">
        <Record {archive} />
        <Archive {archive} shown={daily.date} />
      </div>
    </div>
  {:catch error}
    {#if isMissing(error)}
      <Trouble title="No puzzle for that day">
        {error.message}
        {#snippet more()}<Button kind="primary" href="daily">Today’s puzzle</Button>{/snippet}
      </Trouble>
    {:else}
      <Trouble title="The puzzle did not arrive" retry={() => (puzzle = fetchPuzzle(date))}>
        {error.message}
      </Trouble>
    {/if}
  {/await}
</Page>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: var(--space-4);
  }

  .solution {
    padding-block: var(--space-2);
  }

  .columns > .stack {
    gap: var(--space-4);
  }
</style>
