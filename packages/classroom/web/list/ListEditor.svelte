<script lang="ts">
  import Link from '@lucide/svelte/icons/link';
  import Users from '@lucide/svelte/icons/users';
  import { router } from '@tumbletile/ui/app/router.svelte.ts';
  import { publicLink } from '@tumbletile/ui/app/server.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import { copy } from '@tumbletile/ui/device/share.ts';
  import { recall, remember } from '@tumbletile/ui/device/storage.ts';
  import { request } from '@tumbletile/ui/guest/api.ts';
  import RecoveryOffer from '@tumbletile/ui/guest/RecoveryOffer.svelte';
  import LinkCard from '@tumbletile/ui/LinkCard.svelte';
  import { toast, toastError } from '@tumbletile/ui/toast.svelte.ts';
  import Toggle from '@tumbletile/ui/Toggle.svelte';
  import { untrack } from 'svelte';
  import { t } from '../../messages/index.ts';
  import type { SavedList } from '../../rules/index.ts';
  import { Draft } from './draft.svelte.ts';
  import { DEFAULT_LESSON, listOptions, optionsOf, type Lesson } from './lesson.ts';
  import LessonForm from './LessonForm.svelte';
  import SavedLists from './SavedLists.svelte';
  import ListInput from './ListInput.svelte';
  import FoundWords from './FoundWords.svelte';

  const props: { saved: SavedList | null } = $props();

  const draft = new Draft(untrack(() => props.saved));
  const { saved, changed } = $derived(draft);
  let lesson: Lesson = $state.raw({ ...DEFAULT_LESSON, ...recall('lesson', {}) });
  let busy = $state(false);

  const saveLabel = $derived.by(() => {
    if (!saved) return t('class.list.save');
    if (!saved.yours) return t('class.list.save-copy');
    return t(draft.replacing ? 'class.list.save-over' : 'class.list.save-new');
  });

  // Keeps a focused field from scrolling in under the buttons.
  $effect(() => {
    document.documentElement.classList.add('sticky-actions');
    return () => document.documentElement.classList.remove('sticky-actions');
  });

  async function submit(action: () => Promise<void>): Promise<void> {
    if (draft.problem) return toast(draft.problem);
    busy = true;
    await action().catch(toastError);
    busy = false;
  }

  async function save(): Promise<void> {
    const { id } = await draft.save();
    toast(t('class.list.saved'));
    router.go(`class/${id}`, { replace: true });
  }

  async function openClass(): Promise<void> {
    const list = saved && !changed ? saved : await draft.save();
    const room = { game: 'words', options: optionsOf(lesson, listOptions(list)) };
    const { code } = await request<{ code: string }>('POST', '/api/rooms', room);
    // Back from the class then leads to its list.
    router.go(`class/${list.id}`, { replace: true });
    router.go(`r/${code}`);
  }
</script>

<hgroup>
  <h1>
    {#if saved}<bdi translate="no">{saved.title}</bdi>{:else}{t('class.list.heading')}{/if}
  </h1>
  <p class="soft">
    {#if !saved}
      {t('class.list.about-new')}
    {:else if saved.yours}
      {t('class.list.about-yours')}
    {:else}
      {t('class.list.about-shared')}
    {/if}
  </p>
</hgroup>

<!-- It is offered once, so it waits for the list's own page, and stands where it is seen. -->
{#if props.saved?.yours}<RecoveryOffer />{/if}

<LinkCard href="classes" title={t('term.link')} detail={t('term.link-detail')}>
  <Users size={28} />
</LinkCard>

<div class="halves">
  <ListInput {draft} />
  <FoundWords source={draft.source} />
</div>

{#if saved && changed}
  <section class="card changes" aria-label={t('class.list.unsaved')}>
    {#if saved.yours}
      <Toggle
        label={t('class.list.replace')}
        detail={draft.replacing ? t('class.list.replace-on') : t('class.list.replace-off')}
        checked={draft.replacing}
        onchange={(on) => (draft.replacing = on)}
      />
    {:else}
      <p>{t('class.list.own-copy')}</p>
    {/if}
    <Button onclick={() => draft.undo()}>{t('class.list.undo')}</Button>
  </section>
{/if}

<section class="card stack">
  <h2>{t('class.lesson.heading')}</h2>
  <LessonForm
    {lesson}
    words={draft.problem ? [] : draft.source.words}
    onchange={(change) => remember('lesson', (lesson = { ...lesson, ...change }))}
  />
</section>

<div class="actions">
  <Button kind="primary" large unavailable={busy} onclick={() => submit(openClass)}
    >{t('class.list.open')}</Button
  >
  {#if saved?.yours && !changed}
    <Button onclick={() => copy(publicLink(`class/${saved.id}`))}
      ><Link size={20} />{t('class.list.copy-link')}</Button
    >
  {:else}
    <Button unavailable={busy} onclick={() => submit(save)}>{saveLabel}</Button>
  {/if}
</div>

<SavedLists current={saved} />

<style>
  hgroup p {
    margin-top: var(--space-1);
  }

  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: var(--space-4);
  }

  .changes {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3) var(--space-5);
    align-items: center;
    justify-content: space-between;
  }

  .changes > :global(:first-child) {
    flex: 0 1 36rem;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3);
    align-items: center;
    justify-content: center;
  }

  .actions > :global(.button) {
    flex: 1 1 auto;
    max-width: min(18rem, 100%);
    padding-inline: var(--space-3);
  }

  /* However long the list, the buttons stay in sight. */
  @media (min-height: 40rem) and (min-width: 22rem) {
    .actions {
      position: sticky;
      bottom: 0;
      margin: calc(-1 * var(--space-3)) calc(-1 * var(--space-4));
      padding: var(--space-3) var(--space-4) var(--space-4);
      background: linear-gradient(transparent, var(--paper) var(--space-3));
    }

    :global(html.sticky-actions) {
      scroll-padding-bottom: 6rem;
    }
  }
</style>
