<script lang="ts">
  import { locale } from '@tumbletile/messages';
  import { tokenOf } from '@tumbletile/ui/token.ts';
  import { t } from '../../messages/index.ts';
  import { oddsUnder, type SnakesState } from '../../rules/index.ts';
  import { chancesBySeat, percent } from './odds-history.ts';

  const { state, names }: { state: SnakesState; names: readonly string[] } = $props();

  const rules = $derived(state.rules);
  const odds = $derived(oddsUnder(rules));
  const shares = $derived.by(() => {
    const chances = chancesBySeat(state, odds);
    return (state.order ?? [...chances.keys()]).map((seat) => ({
      seat,
      chance: chances[seat] ?? 0,
    }));
  });
  const spoken = $derived(
    shares.map(({ seat, chance }) =>
      t('snakes.odds.one', { name: names[seat] ?? '', chance: percent(chance) }),
    ),
  );
</script>

<div
  class={['bar', { waiting: !state.order }]}
  role="img"
  aria-label={t('snakes.odds.all', {
    chances: new Intl.ListFormat(locale(), { type: 'unit' }).format(spoken),
  })}
  title={t('snakes.odds')}
>
  {#each shares as { seat, chance } (seat)}
    <span style:flex-grow={chance * 100} style:background={tokenOf(seat).colour}>
      <small
        ><svg viewBox="-12 -12 24 24"><path d={tokenOf(seat).path} /></svg>{percent(chance)}</small
      >
    </span>
  {/each}
</div>

<style>
  .bar {
    display: flex;
    flex: none;
    gap: 2px;
    height: 1.125em;
    overflow: hidden;
    border-radius: 1em;
    forced-color-adjust: none;
  }

  .waiting {
    visibility: hidden;
  }

  span {
    flex-basis: 0;
    container-type: inline-size;
    transition: flex-grow 0.5s;
  }

  small {
    display: flex;
    gap: 0.25em;
    align-items: center;
    justify-content: center;
    color: var(--on-accent);
    font-size: 0.75em;
    font-weight: 800;
    line-height: 1.5;
  }

  svg {
    width: 0.85em;
    fill: currentColor;
  }

  @container (width < 2.6em) {
    small {
      display: none;
    }
  }
</style>
