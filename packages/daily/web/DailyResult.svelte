<script lang="ts">
  import Button from '@tumbletile/ui/Button.svelte';
  import { ownBoardOf, useWordsSession } from '@tumbletile/words/web/session.ts';
  import { t } from '../messages/index.ts';
  import type { DailyLabel } from '../rules/index.ts';
  import ShareResult from './ShareResult.svelte';

  const session = useWordsSession();
  const { date, counts } = $derived(session.room.deal as DailyLabel);
  const board = $derived(ownBoardOf(session));
</script>

{#if board}
  <ShareResult
    {date}
    score={board.score}
    total={session.room.view?.total ?? 0}
    practice={!counts}
  />
  <Button href="daily/{date}">{t('daily.see-standings')}</Button>
{/if}
