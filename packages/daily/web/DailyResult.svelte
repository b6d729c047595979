<script lang="ts">
  import Button from '@tumbletile/ui/Button.svelte';
  import RecoveryOffer from '@tumbletile/ui/guest/RecoveryOffer.svelte';
  import { isOpen } from '@tumbletile/words/rules';
  import { ownBoardOf, useWordsSession } from '@tumbletile/words/web/session.ts';
  import { t } from '../messages/index.ts';
  import type { DailyLabel } from '../rules/index.ts';
  import { fetchArchive, fetchGroups } from './daily-requests.ts';
  import { localDate } from './dates.ts';
  import GroupCards from './groups/GroupCards.svelte';
  import { pageOf } from './puzzle-page.ts';
  import ShareResult from './ShareResult.svelte';

  /** From this many days on, a streak is worth a key that would bring it back. */
  const STREAK_TO_KEEP = 3;

  const session = useWordsSession();
  const { date, counts, language = 'en' } = session.room.deal as DailyLabel;
  const board = $derived(ownBoardOf(session));

  // The result stands without either of these.
  const groups = fetchGroups(date).catch(() => []);
  const archive = fetchArchive(language, localDate(new Date())).catch(() => null);
</script>

{#if board}
  <!-- The buttons wait for the groups, which would otherwise push them from under a finger. -->
  {#await groups then all}
    <GroupCards groups={all.filter((group) => group.language === language)} {date} {language} />
    <ShareResult
      {date}
      {language}
      score={board.score}
      total={session.room.view?.total ?? 0}
      words={isOpen(board) ? board.made : []}
      practice={!counts}
    />
    <Button href={pageOf(date, language)}>{t('daily.see-standings')}</Button>
    {#await archive then record}
      {#if record && record.streak.current >= STREAK_TO_KEEP}<RecoveryOffer />{/if}
    {/await}
  {/await}
{/if}
