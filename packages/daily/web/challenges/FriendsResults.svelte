<script lang="ts">
  import { t } from '../../messages/index.ts';
  import type { ChallengeResult } from '../../rules/index.ts';
  import ScoreTable from '../ScoreTable.svelte';

  const { results, toBeat }: { results: readonly ChallengeResult[]; toBeat: number } = $props();

  function noteOn({ score, helped, practice }: ChallengeResult): string {
    if (practice) return t('challenge.friend.practice');
    const outcome = score > toBeat ? 'beat' : score === toBeat ? 'matched' : 'short';
    return t(`challenge.friend.${outcome}`, { helped });
  }
</script>

<ScoreTable rows={results.map((result) => ({ ...result, note: noteOn(result) }))} />
