<script lang="ts">
  import { router } from '@tumbletile/ui/app/router.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import ErrorScreen from '@tumbletile/ui/ErrorScreen.svelte';
  import Fetched from '@tumbletile/ui/Fetched.svelte';
  import { requestAs } from '@tumbletile/ui/guest/api.ts';
  import { forgetManagedGuest, keepManagedGuest } from '@tumbletile/ui/guest/managed.ts';
  import type { ManagedGuest } from '@tumbletile/ui/guest/managed.ts';
  import Question from '@tumbletile/ui/Question.svelte';
  import Sentence from '@tumbletile/ui/Sentence.svelte';
  import { t } from '../../messages/index.ts';
  import type { PupilAssignment, PupilHome } from '../../rules/homework/index.ts';
  import AssignmentCard from './AssignmentCard.svelte';
  import { refusedWith } from './pupil-requests.ts';

  const { pupil, onsignedout }: { pupil: ManagedGuest; onsignedout: () => void } = $props();

  const DONE_SHOWN = 3;

  let leaving = $state(false);

  async function load(): Promise<PupilHome> {
    try {
      const home = await requestAs<PupilHome>(pupil, 'GET', '/api/pupil');
      keepManagedGuest({ ...pupil, name: home.name });
      return home;
    } catch (error) {
      if (refusedWith(error, 'unauthorized')) onsignedout();
      throw error;
    }
  }

  /** What is still to do, and then the latest of what is done. */
  function inOrder(all: PupilAssignment[]): PupilAssignment[] {
    const done = all.filter((one) => one.done).slice(0, DONE_SHOWN);
    return [...all.filter((one) => !one.done), ...done];
  }

  function signOut(): void {
    forgetManagedGuest(pupil.id);
    router.go('homework', { replace: true });
  }
</script>

<Fetched {load}>
  {#snippet children({ name, classTitle, assignments })}
    <hgroup>
      <h1><Sentence parts={t.parts('homework.hello', { name })} /></h1>
      <p class="soft"><bdi translate="no">{classTitle}</bdi></p>
    </hgroup>
    {#if assignments.length === 0}<p class="card">{t('homework.none')}</p>{/if}
    {#each inOrder(assignments) as one, index (one.id)}
      <AssignmentCard assignment={one} href="{pupil.home}/{one.id}" first={index === 0} />
    {/each}
    <div>
      <Button kind="quiet" href="homework">{t('homework.not-me')}</Button>
      <Button kind="quiet" onclick={() => (leaving = true)}>{t('homework.sign-out')}</Button>
    </div>
  {/snippet}
  {#snippet missing(reason)}<ErrorScreen title={t('homework.title')}>{reason}</ErrorScreen
    >{/snippet}
</Fetched>

{#if leaving}
  <Question
    title={t('homework.sign-out-ask')}
    answers={{ [t('homework.sign-out')]: signOut }}
    onclose={() => (leaving = false)}>{t('homework.sign-out-detail')}</Question
  >
{/if}

<style>
  h1 {
    font-size: min(var(--text-xxl), 10vw);
  }

  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }
</style>
