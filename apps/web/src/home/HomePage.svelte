<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Settings from '@lucide/svelte/icons/settings';
  import Button from '@tumbletile/ui/Button.svelte';
  import Page from '@tumbletile/ui/Page.svelte';
  import { FEATURES } from '../features.ts';
  import CodeField from './CodeField.svelte';
  import Games from './Games.svelte';
  import NameField from './NameField.svelte';
  import { MyRooms } from './my-rooms.svelte.ts';
  import YourGames from './YourGames.svelte';

  const mine = new MyRooms();
  void mine.refresh();
</script>

<svelte:document onvisibilitychange={() => document.hidden || mine.refresh()} />

<Page wide>
  {#snippet actions()}
    <Button kind="quiet" icon href="rules" aria-label="Rules"><BookOpen /></Button>
    <Button kind="quiet" icon href="settings" aria-label="Settings"><Settings /></Button>
  {/snippet}
  {#if mine.settled}
    <div class="pair top">
      <h1>Pull up a chair. <span class="soft">No account, just a link.</span></h1>
      <div class="fields"><NameField /><CodeField /></div>
    </div>
    {#if mine.rooms.length > 0}<YourGames rooms={mine.rooms} />{/if}
    <Games />
    <div class="pair">
      {#each FEATURES as { homeCard }, index (index)}{#if homeCard}<homeCard.Card />{/if}{/each}
    </div>
  {/if}
</Page>

<style>
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    gap: var(--space-3) var(--space-4);
  }

  .top {
    align-items: center;
    margin-block: max(0px, min(50dvh - 24.5rem, 50vw - 20rem)) clamp(0px, 2vmin - 8px, 16px);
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
</style>
