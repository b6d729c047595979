<script lang="ts">
  import Deferred from '@tumbletile/ui/Deferred.svelte';
  import { t } from '../messages/index.ts';
  import { loadGame } from './registry.ts';

  let { game }: { game: string } = $props();
</script>

<Deferred part={loadGame(game)}>
  {#snippet children({ rulebook })}
    <p class="soft">{rulebook.aim}</p>
    {#each rulebook.parts as { title, rules } (title)}
      <h3>{title}</h3>
      <dl>
        {#each rules as [term, rule] (term)}<div>
            <dt>{t('web.rules.term', { term })}</dt>
            <dd>{rule}</dd>
          </div>{/each}
      </dl>
    {/each}
  {/snippet}
</Deferred>

<style>
  h3 {
    width: 100%;
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
    color: var(--accent);
  }

  dl {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    width: 100%;
  }

  dt,
  dd {
    display: inline;
  }

  dt {
    font-weight: 800;
  }
</style>
