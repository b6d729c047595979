<!-- The tiles drawn: the one that can be played, large and lit, then those that wait behind it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../messages/index.ts';
  import { tileName } from '../../rules/index.ts';
  import Tile from '../Tile.svelte';
  import Caption from './Caption.svelte';
  import type { Drag } from './drag.svelte.ts';
  import type { Piece } from './layout.ts';
  import TileRows from './TileRows.svelte';

  interface Props {
    pieces: Piece[];
    unit: number;
    drag?: Drag;
    /** A tile that waits behind the playable one was tapped. */
    onreach?: () => void;
    /** Fills the tray when there is nothing left to hold. */
    spent?: Snippet;
  }

  const { pieces, unit, drag, onreach, spent }: Props = $props();
  const top = $derived(pieces[0]);
</script>

<div
  class="hand"
  role="group"
  dir="ltr"
  aria-label={t('words.board.hand')}
  style:--tile-size="{unit * 1.12}px"
>
  <Caption text={t('words.board.hand')} />
  <div class="well">
    {#if top}
      {#key top.number}
        <div
          class={['playable', { movable: drag, carried: drag?.offset }]}
          role="img"
          aria-label={t('words.board.playable', { tile: tileName(top.letter) })}
          style:transform={drag?.offset &&
            `translate(${drag.offset.x}px, ${drag.offset.y}px) rotate(-4deg)`}
          {@attach drag?.carry}
        >
          <Tile number={top.number} letter={top.letter} tone="lit" />
        </div>
      {/key}
    {/if}
  </div>
  {#if top}
    <TileRows pieces={pieces.slice(1)} place="behind" largest={unit * 0.72} ontap={onreach} />
  {:else if spent}
    {@render spent()}
  {:else}
    <p dir="auto">{t('words.board.empty-hand')}</p>
  {/if}
</div>

<style>
  .hand {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-3);
    box-sizing: border-box;
    min-width: 0;
    min-height: calc(var(--tile-size) + 26px);
    padding: var(--space-2) var(--space-2) var(--space-1) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-m);
    background: var(--paper-sunken);
    box-shadow: inset 0 2px 5px rgb(40 22 6 / 0.14);
  }

  .well {
    flex: none;
    width: var(--tile-size);
    height: var(--tile-size);
    margin-block: var(--space-1);
    border-radius: 18%;
    outline: 2px dashed var(--line);
    outline-offset: -3px;
  }

  .playable {
    position: relative;
    z-index: 2;
    display: flex;
    transition: transform 0.16s ease-out;
  }

  .movable {
    border-radius: 18%;
    box-shadow: 0 3px 14px 5px rgb(255 190 50 / 0.55);
    cursor: grab;
    touch-action: none;
  }

  .carried {
    z-index: 4;
    filter: drop-shadow(0 10px 8px rgb(40 22 6 / 0.35));
    transition: none;
    cursor: grabbing;
  }

  p {
    margin: 0 0 var(--space-1);
    color: var(--ink-soft);
    font-size: var(--text-s);
    line-height: 1.2;
  }
</style>
