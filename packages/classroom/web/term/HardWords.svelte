<!-- For each word that gave trouble, the class's commonest mistakes. -->
<script lang="ts">
  import Button from '@tumbletile/ui/Button.svelte';
  import { t } from '../../messages/index.ts';
  import type { HardWord } from '../../rules/homework/index.ts';
  import Heading from './Heading.svelte';
  import MakeListButton from './MakeListButton.svelte';
  import type { OpenClass } from './open-class.svelte.ts';
  import WordRows from './WordRows.svelte';

  const { open, words }: { open: OpenClass; words: HardWord[] } = $props();

  const FIRST_SHOWN = 12;

  let all = $state(false);
  const missed = $derived(words.filter((one) => one.missed > 0).map(({ word }) => word));
  const rows = $derived(
    (all ? words : words.slice(0, FIRST_SHOWN)).map(({ word, missed: count, mistakes }) => ({
      word,
      note: count > 0 ? t('term.missed.by', { count }) : t('term.missed.by-none'),
      spellings: mistakes,
    })),
  );
</script>

<section class="card stack" aria-label={t('term.missed.title')}>
  <Heading>
    <h2>{t('term.missed.title')}</h2>
    {#snippet buttons()}<MakeListButton {open} words={missed} />{/snippet}
  </Heading>
  <WordRows {rows} />
  {#if rows.length < words.length}
    <Button kind="quiet" onclick={() => (all = true)}>{t('term.missed.all')}</Button>
  {/if}
</section>
