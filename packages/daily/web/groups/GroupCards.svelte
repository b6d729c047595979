<!-- A guest's groups on one date, each as a link to its table. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { LANGUAGES } from '@tumbletile/messages';
  import Name from '@tumbletile/ui/Name.svelte';
  import type { WordLanguage } from '@tumbletile/words/rules';
  import { t } from '../../messages/index.ts';
  import type { GroupSummary } from '../../rules/index.ts';

  interface Props {
    groups: readonly GroupSummary[];
    date: string;
    /** A group that plays in any other says which. */
    language: WordLanguage;
  }

  const { groups, date, language }: Props = $props();

  const NAMED = 4;
</script>

{#if groups.length > 0}
  <nav class="stack" aria-label={t('group.yours')}>
    {#each groups as { id, title, size, finished, language: own } (id)}
      <a class="card" href="group/{id}/{date}">
        <span class="text">
          <b translate="no">
            <bdi>{title}</bdi>
            {#if own !== language}<small>{LANGUAGES[own].name}</small>{/if}
          </b>
          <span class="soft">{t('group.played', { count: finished.length, size })}</span>
          <span class="scores">
            {#each finished.filter(({ you }, index) => you || index < NAMED) as { name, score } (name)}
              <span><Name {name} /> <strong>{score}</strong></span>
            {/each}
          </span>
          {#if finished.length > 1 && finished.some(({ you }) => you)}<span class="compare"
              >{t('group.compare')}</span
            >{/if}
        </span>
        <ChevronRight size={20} class="mirrored" />
      </a>
    {/each}
  </nav>
{/if}

<style>
  a {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    padding-block: var(--space-3);
    color: inherit;
    text-align: start;
    text-decoration: none;
  }

  a:hover {
    border-color: var(--line-strong);
  }

  .text {
    display: grid;
    flex: 1;
    gap: 2px;
    min-width: 0;
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }

  b {
    font: 600 1.125rem / 1.25 var(--font-display);
  }

  small {
    color: var(--ink-soft);
    font: 700 var(--text-s) var(--font-text);
  }

  .scores {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  .scores > span {
    padding: 1px var(--space-2);
    border-radius: 1em;
    background: var(--paper-sunken);
  }

  .compare {
    color: var(--accent);
    font-weight: 700;
  }
</style>
