<!-- The home page's link to today's puzzle, with the guest's streak. -->
<script lang="ts">
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import { request } from '@tumbletile/ui/guest/api.ts';
  import { knownGuest } from '@tumbletile/ui/guest/identity.ts';
  import LazyPart from '@tumbletile/ui/LazyPart.svelte';
  import LinkCard from '@tumbletile/ui/LinkCard.svelte';
  import { t } from '../messages/index.ts';
  import type { DailyArchive } from '../rules/api.ts';
  import { localDate } from './dates.ts';
  import { preferredLanguage } from './puzzle-language.ts';

  let archive = $state.raw<DailyArchive | null>(null);

  const streak = $derived(archive?.streak.current ?? 0);
  const today = $derived(archive?.history.find(({ date }) => date === archive?.today));
  const detail = $derived.by(() => {
    if (!today) return t('daily.card.unplayed');
    if (today.score === null) return t('daily.card.begun');
    return t('daily.card.scored', { score: today.score, total: today.total });
  });

  if (knownGuest()) {
    // Without an answer the card is a plain link.
    const query = `today=${localDate(new Date())}&language=${preferredLanguage()}`;
    request<DailyArchive>('GET', `/api/dailies?${query}`).then(
      (found) => (archive = found),
      () => undefined,
    );
  }
</script>

<LinkCard
  href="daily"
  title={t('daily.today')}
  {detail}
  badge={streak > 0 ? t('daily.card.streak', { count: streak }) : undefined}
>
  <CalendarDays size={28} />
</LinkCard>
{#if archive?.lastChallengeResult}
  <LazyPart
    load={() => import('./challenges/ChallengeNews.svelte')}
    props={{ at: archive.lastChallengeResult }}
    quiet
  />
{/if}
