<!-- A square of `--tile-size`, unless `--tile-width` slims it. It is a picture: whatever holds it gives the text. -->
<script lang="ts">
  import { tileFace, valueOf } from '../rules/index.ts';
  import { UNSEEN } from './board/layout.ts';
  import { useTileLanguage } from './tile-language.ts';

  interface Props {
    /** An empty or unseen one shows a blank face. */
    letter: string;
    /** Its place in the deck, by which it is followed from place to place. */
    number?: number;
    tone?: 'plain' | 'lit' | 'good' | 'back';
    /** Leaves the value out, where the tile is too small to carry it. */
    bare?: boolean;
  }

  const { letter, number, tone = 'plain', bare = false }: Props = $props();
  const language = useTileLanguage();
  const value = $derived(letter === UNSEEN ? 0 : valueOf(letter, language?.()));
</script>

<span
  class={['tile', tone, { tailed: letter === 'Q' }]}
  data-number={number}
  data-value={value && !bare ? value : undefined}
  translate="no"
  aria-hidden="true">{value ? tileFace(letter) : ''}</span
>

<style>
  .tile {
    --face: var(--ivory);
    --edge: var(--ivory-edge);
    position: relative;
    display: inline-grid;
    flex: none;
    place-content: center;
    box-sizing: border-box;
    width: var(--tile-width, var(--tile-size, 2.5rem));
    height: var(--tile-size, 2.5rem);
    border-radius: 0.28em;
    background:
      linear-gradient(165deg, rgb(255 255 255 / 0.45), transparent 55%),
      repeating-linear-gradient(94deg, transparent 0 0.2em, rgb(140 90 30 / 0.03) 0.2em 0.27em),
      var(--face);
    box-shadow:
      inset 0 0.04em 0.02em rgb(255 255 255 / 0.75),
      inset 0 0 0 1px color-mix(in srgb, var(--edge) 55%, transparent),
      0 0.13em 0 var(--edge),
      0 0.19em 0.16em rgb(40 22 6 / 0.3);
    color: var(--on-ivory);
    font: 600 calc(var(--tile-size, 2.5rem) * 0.62) / 1 var(--font-display);
    text-shadow: 0 0.03em 0 rgb(255 255 255 / 0.6);
    transform-origin: 0 0;
    user-select: none;
  }

  .tile[data-value]::after {
    content: attr(data-value);
    position: absolute;
    right: 0.3em;
    bottom: 0.2em;
    font: 800 0.36em / 1 var(--font-text);
    letter-spacing: -0.06em;
  }

  /* The tail of a Q would run into its value. */
  .tile[data-value='10'],
  .tailed[data-value] {
    padding: 0 0.18em 0.16em 0;
  }

  .lit {
    --face: #ffd978;
    --edge: #cf9626;
  }

  .good {
    --face: #bfe3a8;
    --edge: #6fa35c;
  }

  .back {
    --face: #dfb877;
    --edge: #a87a3a;
  }

  .back::before {
    content: '';
    width: 0.56em;
    height: 0.56em;
    border: 0.07em solid var(--edge);
    border-radius: 0.12em;
    rotate: 45deg;
  }

  @media (forced-colors: active) {
    .tile {
      border: 1px solid;
      background: Canvas;
    }

    .lit,
    .good {
      border: 3px solid Highlight;
    }
  }
</style>
