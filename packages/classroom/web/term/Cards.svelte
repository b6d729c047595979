<!-- The sheet of cards. `?pupil=` keeps it to some of them. -->
<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import Button from '@tumbletile/ui/Button.svelte';
  import RecoveryOffer from '@tumbletile/ui/guest/RecoveryOffer.svelte';
  import Question from '@tumbletile/ui/Question.svelte';
  import LocalLinkNote from '@tumbletile/ui/room/LocalLinkNote.svelte';
  import { listNames } from '@tumbletile/ui/room/seating.ts';
  import { toastError } from '@tumbletile/ui/toast.svelte.ts';
  import { t } from '../../messages/index.ts';
  import { printableCards } from './card-keys.ts';
  import Heading from './Heading.svelte';
  import type { OpenClass } from './open-class.svelte.ts';
  import PrintedCard from './PrintedCard.svelte';

  const { open }: { open: OpenClass } = $props();

  const only = new URLSearchParams(location.search).getAll('pupil');
  const pupils = $derived(open.pupils.filter(({ id }) => only.length === 0 || only.includes(id)));
  const cards = $derived(printableCards({ id: open.details.id, pupils }));
  const elsewhere = $derived(pupils.filter((pupil) => !cards.some(({ id }) => id === pupil.id)));
  let printed = $state(false);
  let asking = $state(false);
</script>

<div class="stack no-print">
  <Heading>
    <h1>{t('term.cards.title')}</h1>
    <p class="soft">{t('term.cards.advice')}</p>
    {#snippet buttons()}
      {#if cards.length > 0}
        <Button
          kind={printed ? 'secondary' : 'primary'}
          large
          onclick={() => ((printed = true), print())}
        >
          <Printer size={22} />{t('term.print')}
        </Button>
      {/if}
      {#if open.details.assignments.length === 0}
        <Button kind={printed ? 'primary' : 'secondary'} large href="{open.page}/homework">
          {t('term.set')}
        </Button>
      {/if}
    {/snippet}
  </Heading>
  <LocalLinkNote />
  {#if elsewhere.length > 0}
    <section class="card stack">
      <p>{t('term.cards.elsewhere')}</p>
      <p><b translate="no">{listNames(elsewhere.map(({ name }) => name))}</b></p>
      <Button onclick={() => (asking = true)}>{t('term.cards.replace-these')}</Button>
    </section>
  {/if}
  <RecoveryOffer />
</div>

{#if cards.length > 0}
  <ul aria-label={t('term.cards.title')}>
    {#each cards as card (card.id)}<PrintedCard {card} classTitle={open.details.title} />{/each}
  </ul>
{/if}

{#if asking}
  <Question
    title={t('term.cards.replace-these-ask')}
    answers={{
      [t('term.cards.replace-these')]: () => open.replaceCards(elsewhere).catch(toastError),
    }}
    onclose={() => (asking = false)}>{t('term.cards.replace-detail')}</Question
  >
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(21rem, 100%), 1fr));
    gap: var(--space-3);
    padding: 0;
  }

  /* Ten to a page of A4 or Letter, edge to edge so that one cut parts two. */
  @media print {
    ul {
      grid-template-columns: 1fr 1fr;
      gap: 0;
    }
  }
</style>
