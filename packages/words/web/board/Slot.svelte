<!-- The whole of the rack beyond one end of the word takes the tap; the outline shows where it lands. -->
<script lang="ts">
  import { t } from '../../messages/index.ts';
  import { tileName, type End } from '../../rules/index.ts';
  import { SHORTCUTS, type Controls } from './controls.ts';
  import Key from './Key.svelte';

  interface Props {
    at: End;
    /** The playable tile, if there is one. */
    letter: string;
    /** The word is empty, so this is its only slot. */
    alone: boolean;
    aimed: boolean;
    controls: Controls;
  }

  const { at, letter, alone, aimed, controls }: Props = $props();
</script>

<button
  class={[at, { alone, aimed }]}
  data-slot={at}
  aria-label={letter
    ? t('words.board.place-tile', { at, tile: tileName(letter) })
    : t('words.board.place', { at })}
  aria-keyshortcuts={SHORTCUTS[at]}
  aria-disabled={!controls.allows(at)}
  onclick={() => controls.act(at)}
>
  <span class={['outline', { cued: controls.cue === at || (alone && controls.cue === 'start') }]}>
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M12 5v14M5 12h14" /></svg>
    <Key name={at === 'start' ? '←' : '→'} />
  </span>
</button>

<style>
  button {
    display: flex;
    flex: 1 1 0;
    align-items: center;
    min-width: var(--target);
    padding: 0 5px 2px;
    border: 0;
    border-radius: var(--radius-m);
    background: none;
    color: #fff6e2;
    cursor: pointer;
  }

  /* Where the word needs the room, a slot keeps its size to the finger by reaching under it. */
  .start {
    justify-content: end;
    margin-right: calc(-1 * var(--tuck));
    padding-right: calc(var(--tuck) + 5px);
  }

  .end {
    margin-left: calc(-1 * var(--tuck));
    padding-left: calc(var(--tuck) + 5px);
  }

  .alone {
    justify-content: center;
  }

  .outline {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    justify-items: center;
    gap: 2px;
    box-sizing: border-box;
    width: min(100%, max(var(--tile-size), 36px));
    height: calc(max(var(--tile-size), 36px) + 4px);
    border: 2px dashed;
    border-radius: var(--radius-s);
    background: rgb(40 20 4 / 0.22);
    transition:
      background 0.12s,
      opacity 0.12s;
  }

  svg {
    width: 20px;
    max-width: 100%;
    fill: none;
    stroke: currentColor;
    stroke-width: 3;
    stroke-linecap: round;
  }

  button[aria-disabled='true'] {
    cursor: default;
  }

  button[aria-disabled='true'] .outline {
    opacity: 0.35;
  }

  .aimed .outline {
    border-style: solid;
    background: rgb(255 217 120 / 0.55);
  }

  @media (hover: hover) {
    button:hover:not([aria-disabled='true']) .outline {
      background: rgb(255 217 120 / 0.3);
    }
  }
</style>
