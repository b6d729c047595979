<script lang="ts">
  import Deferred from '@tumbletile/ui/Deferred.svelte';
  import { loadGame } from '../games/registry.ts';
  import { t } from '../messages/index.ts';

  /** `summary` puts the game's own rules, in three lines, below. */
  let {
    game,
    options,
    summary = false,
  }: { game: string; options: unknown; summary?: boolean } = $props();

  const id = $derived(game);
  const chosen = $derived(options as Record<string, unknown>);
</script>

<div class={['stack', { summary }]}>
  <Deferred part={loadGame(id)} quiet>
    {#snippet children(screens)}
      <ul aria-label={t('web.lobby.house-rules')}>
        {#each screens.describeOptions?.(chosen) ?? [] as rule (rule)}<li>
            {rule}
          </li>{:else}<li>{t('web.lobby.classic')}</li>{/each}
      </ul>
      {#if summary}
        <ol>
          {#each typeof screens.summary === 'function' ? screens.summary(chosen) : screens.summary as line (line)}<li
            >
              {line}
            </li>{/each}
        </ol>
      {/if}
    {/snippet}
  </Deferred>
</div>

<style>
  div {
    min-height: 1.75rem;
  }

  .summary {
    min-height: 8rem;
  }

  ol {
    display: grid;
    gap: var(--space-1);
    padding-inline-start: 1.4em;
    line-height: 1.3;
  }

  ol ::marker {
    color: var(--accent);
    font-family: var(--font-display);
    font-weight: 600;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    padding: 0;
    list-style: none;
  }

  ul li {
    padding: 0.25rem var(--space-3);
    border-radius: 0.9rem;
    background: var(--paper-sunken);
    font-size: var(--text-s);
    font-weight: 700;
  }
</style>
