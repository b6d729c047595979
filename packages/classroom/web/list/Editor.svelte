<script lang="ts">
  import Link from '@lucide/svelte/icons/link';
  import { router } from '@tumbletile/ui/app/router.svelte.ts';
  import { publicLink } from '@tumbletile/ui/app/server.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import { copy } from '@tumbletile/ui/device/share.ts';
  import { recall, remember } from '@tumbletile/ui/device/storage.ts';
  import { request } from '@tumbletile/ui/guest/api.ts';
  import { toast, toastError } from '@tumbletile/ui/toast.svelte.ts';
  import { LONGEST_LIST } from '@tumbletile/words/rules';
  import { untrack } from 'svelte';
  import type { SavedList } from '../../rules/index.ts';
  import { Draft } from './draft.svelte.ts';
  import { optionsOf, USUAL_LESSON, type Lesson } from './lesson.ts';
  import LessonForm from './LessonForm.svelte';
  import Shelf from './Shelf.svelte';
  import Source from './Source.svelte';
  import Understood from './Understood.svelte';

  const { saved }: { saved: SavedList | null } = $props();

  const draft = new Draft(untrack(() => saved));
  let lesson: Lesson = $state.raw({ ...USUAL_LESSON, ...recall('lesson', {}) });
  let busy = $state(false);

  const words = $derived(draft.source.words.length > LONGEST_LIST ? [] : draft.source.words);

  async function saveThen(next: (list: SavedList) => Promise<void> | void): Promise<void> {
    if (draft.problem) return toast(draft.problem);
    busy = true;
    try {
      await next(await draft.save());
    } catch (error) {
      toastError(error);
    }
    busy = false;
  }

  function show({ id }: SavedList): void {
    toast('List saved. Its link is ready to share.');
    router.go(`class/${id}`, { replace: true });
  }

  async function openClass({ id, words: list }: SavedList): Promise<void> {
    const room = { game: 'words', options: optionsOf(lesson, list) };
    const { code } = await request<{ code: string }>('POST', '/api/rooms', room);
    // Back from the class then leads to its list.
    router.go(`class/${id}`, { replace: true });
    router.go(`r/${code}`);
  }
</script>

<hgroup>
  <h1><bdi>{draft.saved?.title ?? 'This week’s spellings, as a game'}</bdi></h1>
  <p class="soft">
    {#if draft.saved && !draft.saved.yours}
      A colleague’s list. Use it as it is, or change it to make a copy of your own.
    {:else if draft.saved}
      Saved under this page’s link, for next week or for a colleague.
    {:else}
      Paste your list and open the class. Up to 40 pupils join with one code, and no accounts.
    {/if}
  </p>
</hgroup>

<div class="halves">
  <Source {draft} />
  <Understood {draft} />
</div>

<section class="card stack">
  <h2>How they will play</h2>
  <LessonForm
    {lesson}
    {words}
    onchange={(change) => remember('lesson', (lesson = { ...lesson, ...change }))}
  />
</section>

<div class="actions">
  <Button kind="primary" large unavailable={busy} onclick={() => saveThen(openClass)}
    >Open the class</Button
  >
  {#if draft.saved && !draft.changed}
    <Button onclick={() => copy(publicLink(`class/${draft.saved?.id}`))}
      ><Link size={20} />Copy link</Button
    >
  {:else}
    <Button unavailable={busy} onclick={() => saveThen(show)}>
      {draft.saved?.yours === false ? 'Save a copy' : 'Save for later'}
    </Button>
  {/if}
</div>

<Shelf current={draft.saved} />

<style>
  hgroup p {
    margin-top: var(--space-1);
  }

  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: var(--space-4);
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

  /* However long the list, the way on stays in sight. */
  @media (min-height: 40rem) and (min-width: 22rem) {
    .actions {
      position: sticky;
      bottom: 0;
      margin: calc(-1 * var(--space-3)) calc(-1 * var(--space-4));
      padding: var(--space-3) var(--space-4) var(--space-4);
      background: linear-gradient(transparent, var(--paper) var(--space-3));
    }

    :global(html):has(.actions) {
      scroll-padding-bottom: 6rem;
    }
  }
</style>
