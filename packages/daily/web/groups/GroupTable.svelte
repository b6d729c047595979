<!-- A group as its members see it, kept up to date while the page is open. -->
<script lang="ts">
  import Back from '@lucide/svelte/icons/chevron-left';
  import Forward from '@lucide/svelte/icons/chevron-right';
  import { ApiError } from '@tumbletile/client';
  import Button from '@tumbletile/ui/Button.svelte';
  import { toastError } from '@tumbletile/ui/toast.svelte.ts';
  import { onMount } from 'svelte';
  import { t } from '../../messages/index.ts';
  import { addDays, type Group } from '../../rules/index.ts';
  import { dateInWords } from '../dates.ts';
  import { pageOf } from '../puzzle-page.ts';
  import { fetchGroup } from './group-requests.ts';
  import GroupWeeks from './GroupWeeks.svelte';
  import MemberResults from './MemberResults.svelte';
  import Membership from './Membership.svelte';

  /** `onlost` is called if the guest turns out to be a member no longer. */
  const { first, onlost }: { first: Group; onlost: () => void } = $props();

  const REFRESH_MS = 30_000;

  let group = $derived(first);
  const { title, date, today, language, members } = $derived(group);
  const own = $derived(members.find(({ you }) => you));
  const played = $derived(members.filter(({ score }) => score !== null).length);
  let asked = 0;

  /** Without a date it shows today, and so turns to the new day after midnight. */
  async function show(day = date === today ? undefined : date): Promise<void> {
    const turn = ++asked;
    try {
      const latest = await fetchGroup(group.id, day);
      if (turn === asked) group = latest;
    } catch (error) {
      if (!(error instanceof ApiError) || !['forbidden', 'not-found'].includes(error.code))
        throw error;
      onlost();
    }
  }

  // What is on the screen stays there if the server cannot be reached.
  const refresh = (): void => void (document.hidden || show().catch(() => undefined));
  const step = (days: number): Promise<void> => show(addDays(date, days)).catch(toastError);

  onMount(() => {
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

<svelte:document onvisibilitychange={refresh} />

<h1 translate="no"><bdi>{title}</bdi></h1>
<div class="columns">
  <section class="card stack" aria-labelledby="group-day">
    <div class="day">
      <Button kind="quiet" icon aria-label={t('group.day.earlier')} onclick={() => step(-1)}>
        <Back class="mirrored" />
      </Button>
      <div aria-live="polite">
        <h2 id="group-day">
          <time datetime={date} translate="no">{dateInWords(date, 'day')}</time>
        </h2>
        <p class="soft">{t('group.played', { count: played, size: members.length })}</p>
      </div>
      <Button
        kind="quiet"
        icon
        aria-label={t('group.day.later')}
        unavailable={date >= today}
        onclick={() => step(1)}
      >
        <Forward class="mirrored" />
      </Button>
    </div>
    {#if own?.score === null}
      <Button
        kind={members.length > 1 ? 'primary' : 'secondary'}
        large
        href={pageOf(date, language)}
      >
        {t(own.playing ? 'daily.resume' : 'group.play')}
      </Button>
      <p class="soft hidden-words">{t('group.words-hidden')}</p>
    {/if}
    <MemberResults {members} {language} compared={played > 1} />
    {#if own?.score !== null}<Button kind="quiet" href={pageOf(date, language)}
        >{t('daily.see-standings')}</Button
      >{/if}
  </section>
  <div class={['stack', { alone: members.length === 1 }]}>
    {#if members.length > 1}<GroupWeeks {group} />{/if}
    <Membership {group} onchange={() => show()} />
  </div>
</div>

<style>
  h1 {
    overflow-wrap: anywhere;
  }

  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: var(--space-4);
    align-items: start;
  }

  .columns > div {
    gap: var(--space-4);
  }

  /* A group of one has nothing to do but invite others. */
  .alone {
    order: -1;
  }

  .day {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    text-align: center;
  }

  .hidden-words {
    font-size: var(--text-s);
    text-align: center;
  }
</style>
