<!-- Everyone's face, in the order of play, and each one's throw while that is being decided. -->
<script lang="ts">
  import { preferences } from '@tumbletile/ui/device/preferences.svelte.ts';
  import Name from '@tumbletile/ui/Name.svelte';
  import { flip } from 'svelte/animate';
  import { t } from '../messages/index.ts';
  import DieFace from '../web/DieFace.svelte';
  import { isThrow } from '../web/match-events.ts';
  import type { LiveMatch } from '../web/play/live-match.svelte.ts';
  import type { Figure } from './animals.ts';
  import Portrait from './Portrait.svelte';

  const { match, figureOf }: { match: LiveMatch; figureOf: (seat: number) => Figure } = $props();

  const { ordering, turn } = $derived(match.animator.state);
  const throws = $derived(match.animator.events.filter(isThrow));
  const orderDice = $derived(
    new Map(
      match.animator.throws.at(-1)?.type === 'move'
        ? []
        : throws.map(({ seat, die }) => [seat, die]),
    ),
  );
</script>

<ol aria-label={t('snakes.players')}>
  {#each ordering.groups.flat() as seat (seat)}
    <li aria-current={seat === turn} animate:flip={{ duration: preferences.duration(600) }}>
      <Portrait figure={figureOf(seat)} {seat} />
      <span class="visually-hidden"><Name name={match.context.names[seat] ?? ''} /></span>
      {#if orderDice.has(seat)}<div><DieFace face={orderDice.get(seat) ?? 0} /></div>{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    gap: calc(var(--face) * 0.3);
    padding: 0;
    list-style: none;
  }

  li {
    position: relative;
    width: var(--face);
    scale: 0.82;
    transition: scale 0.3s;
  }

  [aria-current='true'] {
    scale: 1.08;
  }

  div {
    position: absolute;
    inset-inline-end: -22%;
    bottom: -10%;
    width: 55%;
  }
</style>
