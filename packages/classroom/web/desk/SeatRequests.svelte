<!-- Pupils who have said on another device that they already had a seat. -->
<script lang="ts">
  import Button from '@tumbletile/ui/Button.svelte';
  import Sentence from '@tumbletile/ui/Sentence.svelte';
  import { accepted } from '@tumbletile/ui/toast.svelte.ts';
  import { useWordsSession } from '@tumbletile/words/web/session.ts';
  import { t } from '../../messages/index.ts';

  const session = useWordsSession();

  const { compare } = new Intl.Collator(undefined, { sensitivity: 'base' });

  const requests = $derived(
    session.presence.watchers.flatMap(({ id, name }) => {
      if (!name) return [];
      const { seats } = session.room;
      const seat = seats.findIndex((each) => !each.left && compare(each.name, name) === 0);
      return { id, name, player: seats[seat]?.player, away: session.presence.away.includes(seat) };
    }),
  );
</script>

{#if requests.length > 0}
  <ul class="card stack" aria-label={t('class.seat.title')}>
    {#each requests as { id, name, player, away } (id)}
      <li>
        <span><Sentence parts={t.parts('class.seat.asks', { name })} /></span>
        {#if player === undefined}
          <span class="soft">{t('class.seat.choose')}</span>
        {:else if away}
          <Button
            onclick={() => accepted(session.send({ type: 'give-seat', player, watcher: id }))}
          >
            <span><Sentence parts={t.parts('class.seat.give', { name })} /></span>
          </Button>
        {:else}
          <span class="soft">{t('class.seat.open')}</span>
        {/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-3);
    align-items: center;
  }
</style>
