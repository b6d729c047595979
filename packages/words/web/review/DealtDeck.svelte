<script lang="ts">
  import type { Replay } from '@tumbletile/engine';
  import { t } from '../../messages/index.ts';
  import { tileName, type WordsReplay } from '../../rules/index.ts';
  import { provideTileLanguage } from '../tile-language.ts';
  import Tile from '../Tile.svelte';
  import { deckOf } from './replay-position.ts';

  const { replay }: { replay: Replay } = $props();
  const deck = $derived([...deckOf(replay as WordsReplay)]);
  provideTileLanguage(() => (replay as WordsReplay).options.language);
</script>

<figure class="stack">
  <figcaption>
    {t(replay.deal.kind === 'random' ? 'words.replay.shuffled' : 'words.replay.chosen')}
  </figcaption>
  <div role="img" dir="ltr" translate="no" aria-label={deck.map(tileName).join(' ')}>
    {#each deck as letter, index (index)}<Tile {letter} />{/each}
  </div>
</figure>

<style>
  div {
    --tile-size: 32px;
    display: flex;
    flex-wrap: wrap;
    gap: 7px 3px;
  }
</style>
