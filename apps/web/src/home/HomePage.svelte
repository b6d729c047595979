<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Settings from '@lucide/svelte/icons/settings';
  import Button from '@tumbletile/ui/Button.svelte';
  import LazyPart from '@tumbletile/ui/LazyPart.svelte';
  import Page from '@tumbletile/ui/Page.svelte';
  import { FEATURES } from '../features.ts';
  import { t } from '../messages/index.ts';
  import { savesData } from '../offline/save-data.ts';
  import CodeField from './CodeField.svelte';
  import Games from './Games.svelte';
  import { MyRooms } from './my-rooms.svelte.ts';
  import NameField from './NameField.svelte';
  import YourGames from './YourGames.svelte';

  const mine = new MyRooms();
  void mine.refresh();

  const returning = $derived(mine.rooms.length > 0 || mine.failed);
  let nameField: NameField | undefined = $state();
</script>

<svelte:document onvisibilitychange={() => document.hidden || mine.refresh()} />
<svelte:window ononline={() => mine.refresh()} />

{#snippet cards(place: 'above' | 'below')}
  {#each FEATURES as { homeCard }, index (index)}
    {#if homeCard?.place === place}<homeCard.Card />{/if}
  {/each}
{/snippet}

<Page wide>
  {#snippet actions()}
    <Button kind="quiet" icon href="rules" aria-label={t('web.home.rules')}><BookOpen /></Button>
    <Button kind="quiet" icon href="settings" aria-label={t('web.settings.title')}
      ><Settings /></Button
    >
  {/snippet}
  {#if mine.settled}
    <div class="home">
      <div class="pair">
        <h1 class={{ 'visually-hidden': returning }}>
          {t('web.home.welcome')} <span class="soft">{t('web.home.no-account')}</span>
        </h1>
        {#if returning}<YourGames {mine} />{/if}
        <div class={['stack', { returning }]}>{@render cards('above')}</div>
      </div>
      <Games compact={returning} mayStart={() => nameField?.check() ?? true} />
      <div class="pair">
        <div class="fields"><NameField bind:this={nameField} /><CodeField /></div>
        {@render cards('below')}
      </div>
      {#if savesData()}<LazyPart
          load={() => import('../offline/OfflineOffer.svelte')}
          props={{}}
          quiet
        />{/if}
    </div>
  {/if}
</Page>

<style>
  .home,
  .pair {
    display: grid;
    gap: clamp(8px, 4dvh - 18px, 24px) var(--space-4);
    grid-template-columns: minmax(0, 1fr);
  }

  /* A tall screen has the page in its middle. */
  @media (min-width: 43rem) {
    .home {
      align-content: center;
      min-height: calc(100dvh - 8rem);
    }
  }

  .pair {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    align-items: start;
  }

  h1 {
    font-size: clamp(1.625rem, min(4vw, 6dvh), 2.75rem);
  }

  span {
    display: block;
    font: 600 max(1rem, 0.45em) / 1.4 var(--font-text);
  }

  .fields {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-3);
    align-items: start;
  }

  .fields > :global(:first-child) {
    flex: 1 1 8.5rem;
  }

  .fields > :global(form) {
    flex: 1 1 11rem;
  }

  /* Level with the first of the games beside it, which have a heading. */
  @media (min-width: 43rem) {
    .returning {
      align-content: stretch;
      align-self: stretch;
      max-height: 9.5rem;
      margin-top: var(--target);
    }
  }
</style>
