<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import { preferences } from '@tumbletile/ui/device/preferences.svelte.ts';
  import Name from '@tumbletile/ui/Name.svelte';
  import PlayerToken from '@tumbletile/ui/PlayerToken.svelte';
  import { tokenOf } from '@tumbletile/ui/token.ts';
  import { flip } from 'svelte/animate';
  import { t } from '../../messages/index.ts';
  import type { SnakesState } from '../../rules/index.ts';

  interface Props {
    state: SnakesState;
    seats: readonly { name: string; bot: unknown }[];
    away?: readonly number[];
    yours?: readonly number[];
  }

  const { state, seats, away = [], yours = [] }: Props = $props();
</script>

<ol aria-label={t('snakes.players')} class={{ crowded: state.squares.length > 2 }}>
  {#each state.order ?? [...state.squares.keys()] as seat (seat)}
    <li
      aria-current={seat === (state.winner ?? state.turn)}
      style:--colour={tokenOf(seat).colour}
      animate:flip={{ duration: preferences.duration(600) }}
    >
      <span class="token"><PlayerToken {seat} size="1.35em" /></span>
      <span class="who">
        <Name name={seats[seat]?.name ?? ''} clip />
        {#if yours.includes(seat) && yours.length < state.squares.length}<small class="you"
            >{t('snakes.players.you')}</small
          >{/if}
        {#if seats[seat]?.bot}
          <small title={t('snakes.players.bot')}
            ><Bot size="1.25em" /><span>{t('snakes.players.bot')}</span></small
          >
        {:else if away.includes(seat)}
          <small title={t('snakes.players.away')} class="away"
            ><WifiOff size="1.25em" /><span>{t('snakes.players.away')}</span></small
          >
        {/if}
      </span>
      <b><span class="visually-hidden">{t('snakes.players.square')}</span> {state.squares[seat]}</b>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    flex: none;
    grid-template-columns: repeat(auto-fit, minmax(3.9em, 1fr));
    gap: 0.3em;
    padding: 0;
    list-style: none;
  }

  li {
    position: relative;
    display: grid;
    grid-template: 'token square' auto 'who who' auto / 1fr 1fr;
    gap: 0 0.3em;
    align-items: center;
    padding: 0.2em 0.25em 0.1em;
    border: 2px solid transparent;
    border-radius: 0.8em;
    background: color-mix(in srgb, var(--ink) 7%, var(--paper));
    line-height: 1.25;
  }

  [aria-current='true'] {
    border-color: var(--colour);
    background: color-mix(in srgb, var(--colour) 12%, var(--paper-raised));
  }

  .token {
    display: flex;
    grid-area: token;
    justify-self: end;
  }

  b {
    grid-area: square;
    font: 600 1.15em / 1.1 var(--font-display);
  }

  .who {
    display: flex;
    grid-area: who;
    gap: 0.3em;
    align-items: center;
    justify-content: center;
    min-width: 0;
    font-size: 0.8125em;
    font-weight: 700;
  }

  small {
    display: flex;
    flex: none;
    gap: 0.2em;
    align-items: center;
    color: var(--ink-soft);
    font-size: 0.85em;
  }

  .away {
    color: var(--accent);
  }

  /* Where the cards are narrow, a mark is its icon alone. */
  @container table (height < 600px) or (orientation: portrait) {
    small span,
    .crowded .you {
      position: absolute;
      clip-path: inset(50%);
    }
  }

  @container table (height >= 600px) and (orientation: landscape) {
    ol {
      grid-template-columns: minmax(0, 1fr);
    }

    li {
      grid-template: 'token who square' auto / auto minmax(0, 1fr) auto;
      gap: 0.6em;
      padding: 0.45em 0.7em;
    }

    .who {
      gap: 0.5em;
      justify-content: start;
      font-size: 1.0625em;
    }

    small {
      font-size: 0.75em;
    }
  }

  @media (forced-colors: active) {
    [aria-current='true'] {
      border: 4px solid Highlight;
    }
  }
</style>
