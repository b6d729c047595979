<!-- The words made, under a class's checklist. Their tiles shrink to fit, and at last become text. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { innerHeight, innerWidth } from 'svelte/reactivity/window';
  import { t } from '../../messages/index.ts';
  import WordChips from '../WordChips.svelte';
  import { listedIn, roundWordsOf, useWordsSession } from '../session.ts';
  import WordsMade from '../WordsMade.svelte';

  const { made }: { made: readonly string[] } = $props();
  const session = useWordsSession();

  const TILE_SIZES = [44, 38, 32, 28, 24, 22];

  const listWords = $derived(roundWordsOf(session));
  const count = $derived(made.length);

  function shrinkToFit(box: HTMLElement): void {
    box.dataset.show = 'nothing';
    const room = box.clientHeight;
    box.dataset.show = 'tiles';
    for (const size of TILE_SIZES) {
      box.style.setProperty('--size', `${size}px`);
      if (box.clientHeight <= room) return;
    }
    box.dataset.show = 'text';
  }

  function keepFitting(box: HTMLElement): void {
    void [count, innerWidth.current, innerHeight.current];
    void tick().then(() => shrinkToFit(box));
  }
</script>

<div
  class="words"
  role="group"
  aria-label={t('words.play.words')}
  data-show="tiles"
  {@attach keepFitting}
>
  {#if listWords.length > 0}
    <WordChips label={t('words.play.list-words')} words={listWords} {made} />
  {:else if count === 0}
    <p class="soft empty">{t('words.play.no-words-yet')}</p>
  {/if}
  {#if count > 0}
    <div class="tiles">
      <WordsMade words={made} listed={listedIn(session)} language={session.room.options.language} />
    </div>
    <p class="text" translate="no">
      {made.filter((word) => !listWords.includes(word)).join(' · ')}
    </p>
  {/if}
</div>

<style>
  .words {
    --word-tile: min(var(--size, 22px), var(--largest-word-tile, 32px));
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.4em;
    font-size: clamp(0.8125rem, var(--word-tile) / 2, var(--text-m));
  }

  .text {
    font-family: var(--font-display);
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  .empty {
    margin: auto;
  }

  .words:global([data-show='nothing']) > :global(*),
  .words:global([data-show='text']) > :is(.tiles, .empty),
  .words[data-show='tiles'] > .text {
    display: none;
  }
</style>
