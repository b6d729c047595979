<script lang="ts">
  import { t } from '../messages/index.ts';
  import type { Overview } from '../rules/index.ts';
  import { moment, size } from './format.ts';
  import Section from './Section.svelte';

  const { overview }: { overview: Overview } = $props();

  const { store, nodes, problems } = $derived(overview);
  const versions = $derived(
    nodes.map(({ version }) => version).filter((one, at, all) => all.indexOf(one) === at),
  );
</script>

<Section title={t('admin.server.title')}>
  <dl>
    <dt>{t('admin.server.version')}</dt>
    <dd translate="no">{versions.join(', ')}</dd>
    {#if nodes.length > 1}
      <dt>{t('admin.server.nodes')}</dt>
      <dd>{nodes.length}</dd>
    {/if}
    <dt>{t('admin.server.since')}</dt>
    <dd translate="no">{moment(Math.min(...nodes.map(({ startedAt }) => startedAt)))}</dd>
    <dt>{t('admin.server.size')}</dt>
    <dd translate="no">{size(store.bytes)}</dd>
    <dt>{t('admin.server.backup')}</dt>
    {#if store.backedUpAt === null}
      <dd>{t(`admin.server.no-backup.${store.database}`)}</dd>
    {:else}
      <dd translate="no">{moment(store.backedUpAt)}</dd>
    {/if}
  </dl>
</Section>

<Section title={t('admin.problems.title')}>
  {#each problems as { at, level, message, count }, index (index)}
    <div class={['problem', level]}>
      <p translate="no" lang="en" dir="ltr">{message}</p>
      <p class="soft">{t('admin.problems.when', { level, when: moment(at), count })}</p>
    </div>
  {:else}
    <p class="soft">{t('admin.problems.none')}</p>
  {/each}
</Section>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, auto));
    gap: var(--space-2) var(--space-4);
  }

  dt {
    color: var(--ink-soft);
  }

  dd {
    font-weight: 700;
    text-align: end;
  }

  .problem {
    padding-inline-start: var(--space-3);
    border-inline-start: 4px solid var(--line-strong);
    font-size: var(--text-s);
  }

  .error {
    border-color: var(--accent);
  }
</style>
