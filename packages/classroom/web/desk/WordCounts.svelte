<!-- For each word, how much of the class made it, or missed it. -->
<script lang="ts">
  import Bar from '@tumbletile/ui/Bar.svelte';
  import Sentence from '@tumbletile/ui/Sentence.svelte';
  import TileWord from '@tumbletile/words/web/TileWord.svelte';
  import { t } from '../../messages/index.ts';

  interface Props {
    counts: readonly { word: string; count: number; of: number }[];
    verb: 'made' | 'missed';
  }

  const { counts, verb }: Props = $props();
  const longest = $derived(Math.max(...counts.map(({ word }) => word.length)));
</script>

<ul aria-label={t(`class.words.${verb}`)} style:--longest={longest}>
  {#each counts as { word, count, of } (word)}
    <li>
      <TileWord {word} />
      <Bar share={count / (of || 1)} colour={verb === 'made' ? 'var(--good)' : 'var(--accent)'} />
      <small class="soft"><Sentence parts={t.parts(`class.by.${verb}`, { count, of })} /></small>
    </li>
  {/each}
</ul>

<style>
  ul {
    --word-tile: 26px;
    --column: max(7rem, var(--longest) * 20px);
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(var(--column), 100%), 1fr));
    gap: var(--space-3) clamp(var(--space-4), 2vw, var(--space-5));
    padding: 0;
  }

  li {
    display: grid;
    grid-template: minmax(29px, 1fr) auto auto / minmax(0, 1fr);
    gap: var(--space-1);
    align-items: center;
  }

  small :global(strong) {
    color: var(--ink);
  }
</style>
