<script lang="ts">
  import Link from '@lucide/svelte/icons/link';
  import { router } from '@tumbletile/ui/app/router.svelte.ts';
  import { publicLink } from '@tumbletile/ui/app/server.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import { copy } from '@tumbletile/ui/device/share.ts';
  import { recall, remember } from '@tumbletile/ui/device/storage.ts';
  import { request } from '@tumbletile/ui/guest/api.ts';
  import { toast, toastError } from '@tumbletile/ui/toast.svelte.ts';
  import Toggle from '@tumbletile/ui/Toggle.svelte';
  import { untrack } from 'svelte';
  import type { SavedList } from '../../rules/index.ts';
  import { Draft } from './draft.svelte.ts';
  import { DEFAULT_LESSON, optionsOf, type Lesson } from './lesson.ts';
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
    if (!saved) return 'Save for later';
    if (!saved.yours) return 'Save a copy';
    return draft.replacing ? 'Replace the list' : 'Save as a new list';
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
    toast('List saved. Its link is ready to share.');
    router.go(`class/${id}`, { replace: true });
  }

  async function openClass(): Promise<void> {
    const { id, words } = saved && !changed ? saved : await draft.save();
    const room = { game: 'words', options: optionsOf(lesson, words) };
    const { code } = await request<{ code: string }>('POST', '/api/rooms', room);
    // Back from the class then leads to its list.
    router.go(`class/${id}`, { replace: true });
    router.go(`r/${code}`);
  }
</script>

<hgroup>
  <h1><bdi>{saved?.title ?? 'This week’s spellings, as a game'}</bdi></h1>
  <p class="soft">
    {#if !saved}
      Paste your list and open the class. Up to 40 pupils join with one code, and no accounts.
    {:else if saved.yours}
      Saved under this page’s link, for next week or for a colleague.
    {:else}
      A colleague’s list. Use it as it is, or save a copy of your own.
    {/if}
  </p>
</hgroup>

<div class="halves">
  <ListInput {draft} />
  <FoundWords {draft} />
</div>

{#if saved && changed}
  <section class="card changes" aria-label="Unsaved changes">
    {#if saved.yours}
      <Toggle
        label="Replace the saved list"
        detail={draft.replacing
          ? 'Its old words go, and everyone with its link gets these.'
          : 'Left off, these words become a new list, and the saved one stays as it is.'}
        checked={draft.replacing}
        onchange={(on) => (draft.replacing = on)}
      />
    {:else}
      <p>Your changes go into a copy of your own.</p>
    {/if}
    <Button onclick={() => draft.undo()}>Undo changes</Button>
  </section>
{/if}

<section class="card stack">
  <h2>How they will play</h2>
  <LessonForm
    {lesson}
    words={draft.problem ? [] : draft.source.words}
    onchange={(change) => remember('lesson', (lesson = { ...lesson, ...change }))}
  />
</section>

<div class="actions">
  <Button kind="primary" large unavailable={busy} onclick={() => submit(openClass)}
    >Open the class</Button
  >
  {#if saved?.yours && !changed}
    <Button onclick={() => copy(publicLink(`class/${saved.id}`))}
      ><Link size={20} />Copy link</Button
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
