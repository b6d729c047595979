<!-- Words, each with its wrong spellings. The letters that differ are marked. -->
<script lang="ts">
  import { tileFace } from '@tumbletile/words/rules';
  import { compareSpelling } from '../../rules/homework/index.ts';

  interface Row {
    word: string;
    note?: string;
    spellings: { spelling: string; pupils?: number }[];
  }

  const { rows }: { rows: Row[] } = $props();
</script>

<ul>
  {#each rows as { word, note, spellings } (word)}
    <li>
      <b dir="auto" translate="no">{word}</b>
      {#if note}<small class="soft">{note}</small>{/if}
      <p translate="no">
        {#each spellings as { spelling, pupils = 1 } (spelling)}
          <bdi>
            {#each compareSpelling(spelling, word) as { given, wanted }, index (index)}{#if given === wanted}{given}{:else if given}<mark
                  >{tileFace(given)}</mark
                >{/if}{/each}{#if pupils > 1}<small>×{pupils}</small>{/if}
          </bdi>
        {/each}
      </p>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
    column-gap: var(--space-5);
    padding: 0;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-3);
    align-content: start;
    align-items: baseline;
    justify-content: space-between;
    padding-block: var(--space-2);
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }

  b {
    font: 600 var(--text-l) var(--font-display);
  }

  p {
    display: flex;
    flex: 1 0 100%;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-4);
    font-weight: 700;
    letter-spacing: 0.06em;
  }

  mark {
    border-bottom: 2px solid;
    background: none;
    color: var(--accent);
  }

  p small {
    margin-left: var(--space-1);
    color: var(--ink-soft);
  }
</style>
