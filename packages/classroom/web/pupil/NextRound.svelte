<!-- Whatever comes next in an assignment: a room, a round of spelling, or the end. -->
<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import { router } from '@tumbletile/ui/app/router.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import { playSound } from '@tumbletile/ui/device/sound.ts';
  import { hasVoice } from '@tumbletile/ui/device/speech.ts';
  import { requestAs } from '@tumbletile/ui/guest/api.ts';
  import { actAs, type ManagedGuest } from '@tumbletile/ui/guest/managed.ts';
  import Loading from '@tumbletile/ui/Loading.svelte';
  import Sentence from '@tumbletile/ui/Sentence.svelte';
  import { onDestroy } from 'svelte';
  import { t } from '../../messages/index.ts';
  import type { NextRound } from '../../rules/homework/index.ts';
  import { refusedWith } from './pupil-requests.ts';
  import { SpellingSession } from './spelling-session.svelte.ts';
  import Spelling from './Spelling.svelte';

  interface Props {
    pupil: ManagedGuest;
    assignment: string;
    onsignedout: () => void;
  }

  const { pupil, assignment, onsignedout }: Props = $props();

  let gone = false;
  onDestroy(() => (gone = true));

  async function play(): Promise<SpellingSession | 'room' | 'done'> {
    const path = `/api/assignments/${encodeURIComponent(assignment)}`;
    const round = await requestAs<NextRound>(pupil, 'POST', `${path}/play`).catch((error) => {
      if (refusedWith(error, 'unauthorized')) onsignedout();
      throw error;
    });
    if ('done' in round) return (playSound('win'), 'done');
    if ('spelling' in round) {
      const voiced = await hasVoice(round.spelling.language);
      return new SpellingSession(round.spelling, { pupil, path, voiced, onnext });
    }
    actAs(pupil.id, `r/${round.code}`);
    if (!gone) router.go(`r/${round.code}`, { replace: true });
    return 'room';
  }

  const onnext = (): void => void (next = play());
  let next = $state.raw(play());
</script>

{#await next}
  <Loading instead="content" />
{:then outcome}
  {#if outcome === 'room'}
    <Loading instead="content" />
  {:else if outcome === 'done'}
    <section class="stack">
      <Star size={120} fill="#ffd978" color="#a87a1a" strokeWidth={1.2} />
      <h1><Sentence parts={t.parts('homework.well-done', { name: pupil.name })} /></h1>
      <p>{t('homework.done-detail')}</p>
      <Button kind="primary" large wide href={pupil.home}>{t('homework.back')}</Button>
    </section>
  {:else}
    {#key outcome}<Spelling session={outcome} home={pupil.home} />{/key}
  {/if}
{:catch error}
  <section class="stack">
    <h1>{t('homework.title')}</h1>
    <p role="alert">{error.message}</p>
    {#if !refusedWith(error, 'forbidden') && !refusedWith(error, 'not-found')}
      <Button kind="primary" large wide onclick={onnext}>{t('class.retry')}</Button>
    {/if}
    <Button large wide href={pupil.home}>{t('homework.back')}</Button>
  </section>
{/await}

<style>
  section {
    gap: var(--space-4);
    justify-items: center;
    padding-top: var(--space-5);
    font-size: var(--text-l);
    text-align: center;
  }
</style>
