<script lang="ts">
  import Name from '@tumbletile/ui/Name.svelte';
  import PlayerToken from '@tumbletile/ui/PlayerToken.svelte';
  import Sentence from '@tumbletile/ui/Sentence.svelte';
  import { t } from '../messages/index.ts';
  import type { PigState } from '../rules/rules.ts';

  const { position, seats }: { position: PigState; seats: readonly { name: string }[] } = $props();
</script>

<div class="card stack">
  <ol aria-label={t('pig.scores')}>
    {#each position.scores as score, seat (seat)}
      <li aria-current={seat === position.turn}>
        <PlayerToken {seat} /><Name name={seats[seat]?.name ?? ''} clip /><b>{score}</b>
      </li>
    {/each}
  </ol>
  <p><Sentence parts={t.parts('pig.table', { die: position.die ?? '–', pot: position.pot })} /></p>
</div>

<style>
  div {
    font-size: clamp(var(--text-l), 4vmin, 3rem);
  }

  ol {
    padding: 0;
  }

  li {
    display: grid;
    grid-template-columns: auto 1fr auto;
    gap: var(--space-3);
    align-items: center;
    padding: var(--space-2);
    border-radius: var(--radius-s);
  }

  li[aria-current='true'] {
    background: var(--paper-sunken);
  }

  p {
    text-align: center;
  }
</style>
