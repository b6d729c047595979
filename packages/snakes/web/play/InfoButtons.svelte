<script lang="ts">
  import MapPin from '@lucide/svelte/icons/map-pin';
  import Percent from '@lucide/svelte/icons/percent';
  import Button from '@tumbletile/ui/Button.svelte';
  import Dialog from '@tumbletile/ui/Dialog.svelte';
  import { t } from '../../messages/index.ts';
  import type { LiveMatch } from './live-match.svelte.ts';
  import { describeAhead, describeStandings } from './describe-position.ts';

  interface Props {
    match: LiveMatch;
    oddsShown: boolean;
    ontoggle: () => void;
  }

  const { match, oddsShown, ontoggle }: Props = $props();

  let asking = $state(false);

  const position = $derived(match.animator.state);
  const names = $derived(match.context.names);
  const own = $derived(match.session.room.you.seats);
  const seat = $derived(own.includes(position.turn) ? position.turn : (own[0] ?? position.turn));
  const sections = $derived([
    { title: t('snakes.where.standings'), lines: describeStandings(position, names) },
    {
      title: t('snakes.where.ahead', { name: names[seat] ?? '' }),
      lines: describeAhead(position, seat),
    },
  ]);
</script>

<div class="tools">
  <Button
    kind="quiet"
    icon
    aria-label={t('snakes.where')}
    title={t('snakes.where')}
    onclick={() => (asking = true)}
  >
    <MapPin />
  </Button>
  <Button
    kind="quiet"
    icon
    aria-label={t('snakes.odds.show')}
    title={t('snakes.odds.show')}
    aria-pressed={oddsShown}
    onclick={ontoggle}
  >
    <Percent />
  </Button>
</div>

{#if asking}
  <Dialog title={t('snakes.where')} onclose={() => (asking = false)}>
    {#each sections as { title, lines } (title)}
      <h3>{title}</h3>
      <ul>
        {#each lines as line (line)}<li>{line}</li>{/each}
      </ul>
    {/each}
  </Dialog>
{/if}

<style>
  .tools {
    display: flex;
    color: var(--ink-soft);
  }

  .tools :global([aria-pressed='true']) {
    color: var(--accent);
  }

  ul {
    padding-inline-start: 1.2em;
  }
</style>
