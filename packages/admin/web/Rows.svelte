<!-- A list of things, each of which opens. `text` is what people wrote; `detail` is ours. -->
<script lang="ts" generics="Thing">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Name from '@tumbletile/ui/Name.svelte';
  import { t } from '../messages/index.ts';

  interface Props {
    things: readonly Thing[] | undefined;
    problem: string | null;
    row: (thing: Thing) => { id: string; text: string; detail: string };
    onopen: (thing: Thing) => void;
  }

  const { things, problem, row, onopen }: Props = $props();
</script>

{#if problem}
  <p role="alert">{problem}</p>
{:else if things?.length === 0}
  <p class="soft">{t('admin.find.nothing')}</p>
{:else if things}
  <ul>
    {#each things.map((thing) => ({ thing, ...row(thing) })) as { thing, id, text, detail } (id)}
      <li>
        <button type="button" onclick={() => onopen(thing)}>
          <span>
            <strong><Name name={text} /></strong>
            <small class="soft">{detail}</small>
          </span>
          <ChevronRight size={20} class="mirrored" />
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    max-height: 22rem;
    padding: 0;
    overflow-y: auto;
    list-style: none;
  }

  li {
    border-top: 1px solid var(--line);
  }

  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-2);
    align-items: center;
    width: 100%;
    min-height: var(--target);
    padding: var(--space-2) var(--space-1);
    border: 0;
    background: none;
    text-align: start;
  }

  button:hover {
    background: var(--paper-sunken);
  }

  button:focus-visible {
    outline-offset: -3px;
  }

  small {
    display: block;
    font-size: var(--text-s);
  }
</style>
