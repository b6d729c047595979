<script lang="ts">
  import TileWord from '@tumbletile/words/web/TileWord.svelte';
  import { letterByLetter } from './letter-names.ts';

  const { word, tone }: { word: string; tone?: 'good' } = $props();
</script>

<div>
  <TileWord {word} {tone} />
  <span class="visually-hidden" translate="no">{letterByLetter(word)}</span>
</div>

<style>
  div {
    --word-tile: 56px;
    position: relative;
  }
</style>
