<script lang="ts">
  import Sentence from '@tumbletile/ui/Sentence.svelte';

  import { ownBoardOf, useWordsSession } from '@tumbletile/words/web/session.ts';
  import { t } from '../../messages/index.ts';
  import { isPractice, type ChallengeLabel } from '../../rules/index.ts';

  const session = useWordsSession();
  const label = $derived(session.room.deal as ChallengeLabel);
  const board = $derived(ownBoardOf(session));
  const lead = $derived((board?.score ?? 0) - label.score);
  const outcome = $derived.by(() => {
    if (isPractice(label, session.room.match)) return 'practice';
    return lead > 0 ? 'beat' : lead === 0 ? 'matched' : 'short';
  });
</script>

{#if board}
  <p>
    <Sentence
      parts={t.parts(`challenge.result.${outcome}`, { name: label.from, score: label.score })}
    />
  </p>
{/if}

<style>
  p {
    font-weight: 700;
    text-align: center;
  }
</style>
