<!-- The whole class (`null`), or some of it. -->
<script lang="ts">
  import Choice from '@tumbletile/ui/Choice.svelte';
  import Name from '@tumbletile/ui/Name.svelte';
  import { t } from '../../messages/index.ts';
  import type { OpenClass } from './open-class.svelte.ts';

  let { open, pupils = $bindable() }: { open: OpenClass; pupils: string[] | null } = $props();

  /** A group tends to be the same from week to week. */
  function lastGroup(): string[] {
    const last = open.details.assignments.filter((one) => (one.pupils?.length ?? 0) > 1).at(-1);
    return open.pupils.map(({ id }) => id).filter((id) => last?.pupils?.includes(id));
  }

  function toggle(id: string): void {
    pupils = pupils?.includes(id)
      ? pupils.filter((other) => other !== id)
      : [...(pupils ?? []), id];
  }
</script>

<Choice
  label={t('term.form.for')}
  options={[
    { value: false, label: t('term.whole-class') },
    { value: true, label: t('term.form.some') },
  ]}
  value={pupils !== null}
  onchange={(some) => (pupils = some ? lastGroup() : null)}
/>
{#if pupils}
  <div role="group" aria-label={t('class.pupils')}>
    {#each open.pupils as { id, name } (id)}
      <label>
        <input type="checkbox" checked={pupils.includes(id)} onchange={() => toggle(id)} />
        <Name {name} clip />
      </label>
    {/each}
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(8rem, 100%), 1fr));
    column-gap: var(--space-2);
  }

  label {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    min-width: 0;
    min-height: var(--target);
  }

  input {
    flex: none;
    width: 24px;
    height: 24px;
    margin: 0;
    accent-color: var(--accent);
  }
</style>
