<!-- A word built from tiles that never run out, or typed. -->
<script lang="ts">
  import Delete from '@lucide/svelte/icons/delete';
  import { spell } from '@tumbletile/lexicon/reader';
  import { announce } from '@tumbletile/ui/announcer.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import { playSound } from '@tumbletile/ui/device/sound.ts';
  import { LONGEST_LIST_WORD, tileName } from '@tumbletile/words/rules';
  import Tile from '@tumbletile/words/web/Tile.svelte';
  import TileWord from '@tumbletile/words/web/TileWord.svelte';
  import { t } from '../../messages/index.ts';

  interface Props {
    tiles: string;
    language: string;
    oncheck: (spelling: string) => unknown;
  }

  const { tiles, language, oncheck }: Props = $props();

  let field: HTMLInputElement;
  let typed = $state('');

  /** What is typed counts as the tile that it is, or else as that letter without its accent. */
  function tileFor(letter: string): string {
    const exact = letter === ' ' ? letter : spell(letter, { language, exactLetters: true });
    return [exact, exact.normalize('NFD').charAt(0)].find((tile) => tiles.includes(tile)) ?? '';
  }

  const built = $derived(Array.from(typed.normalize('NFC'), tileFor).join(''));

  function add(tile: string): void {
    if (built.length >= LONGEST_LIST_WORD) return;
    typed = built + tile;
    playSound('place');
    announce(t('homework.build.added', { tile: tileName(tile) }));
  }

  function takeBack(): void {
    announce(t('homework.build.removed', { tile: tileName(built.slice(-1)) }));
    typed = built.slice(0, -1);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (built.trim()) oncheck(built.trim());
  }

  /** Typing goes to the word wherever the focus is. Space and Enter stay with a focused button. */
  function redirect({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    if (!ctrlKey && !metaKey && /^(\S|Backspace|Dead)$/.test(key)) field.focus();
  }
</script>

<svelte:window onkeydown={redirect} />

<form class="stack" onsubmit={submit}>
  <div class="rack" dir="ltr">
    <div class="word">
      <!-- A device's own keyboard would cover the tiles, and suggest the spelling. -->
      <input
        aria-label={t('homework.build.label')}
        lang={language}
        inputmode="none"
        autocomplete="off"
        autocorrect="off"
        autocapitalize="off"
        spellcheck="false"
        maxlength={LONGEST_LIST_WORD}
        bind:value={typed}
        bind:this={field}
        {@attach (input) => input.focus({ preventScroll: true })}
      />
      <span aria-hidden="true"
        >{#if built}<TileWord word={built} />{/if}</span
      >
    </div>
    <Button icon aria-label={t('homework.build.back')} unavailable={!built} onclick={takeBack}>
      <Delete />
    </Button>
  </div>
  <div class="tiles" dir="ltr" role="group" aria-label={t('homework.build.tiles')} data-rapid>
    {#each [...tiles] as tile (tile)}
      <button type="button" translate="no" aria-label={tileName(tile)} onclick={() => add(tile)}>
        <Tile letter={tile} bare />
      </button>
    {/each}
  </div>
  <Button kind="primary" type="submit" large unavailable={!built.trim()}>
    {t('homework.build.check')}
  </Button>
</form>

<style>
  /* On a short screen, the word stays in sight while she reaches for a tile. */
  .rack {
    position: sticky;
    top: 0;
    z-index: 1;
    display: flex;
    background: var(--paper);
    gap: var(--space-2);
    align-items: center;
  }

  .word {
    --word-tile: 48px;
    position: relative;
    flex: 1;
    min-width: 0;
    height: 68px;
  }

  input {
    height: 100%;
    border-color: var(--wood-edge);
    background: var(--wood);
    color: transparent;
    caret-color: transparent;
    forced-color-adjust: none;
  }

  span {
    position: absolute;
    inset: 0 var(--space-2);
    display: flex;
    align-items: center;
    pointer-events: none;
  }

  .tiles {
    --tile-size: 44px;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(calc(var(--tile-size) + 4px), 1fr));
    row-gap: var(--space-2);
    padding-bottom: var(--space-1);
  }

  @media (min-width: 600px) {
    .tiles {
      --tile-size: 54px;
    }
  }

  .tiles button {
    display: grid;
    place-content: center;
    padding: 0;
    scroll-margin-top: 76px;
    border: 0;
    border-radius: var(--radius-s);
    background: none;
  }

  .tiles button:active {
    transform: translateY(3px);
  }
</style>
