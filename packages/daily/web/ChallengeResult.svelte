<script lang="ts">
  import Name from '@tumbletile/ui/Name.svelte';
  import { points } from '@tumbletile/words/rules';
  import { ownBoardOf, useWordsSession } from '@tumbletile/words/web/session.ts';
  import { isPractice, type ChallengeLabel } from '../rules/index.ts';

  const session = useWordsSession();
  const label = $derived(session.room.deal as ChallengeLabel);
  const board = $derived(ownBoardOf(session));
  const lead = $derived((board?.score ?? 0) - label.score);
</script>

{#if board}
  <p>
    {#if isPractice(label, session.room.match)}
      This was practice, as you had seen the deck. The challenge was
    {:else}
      You {lead > 0 ? 'beat' : lead === 0 ? 'matched' : 'fell short of'}
    {/if}
    <Name name={label.from} />’s {points(label.score)}.
  </p>
{/if}

<style>
  p {
    font-weight: 700;
    text-align: center;
  }
</style>
