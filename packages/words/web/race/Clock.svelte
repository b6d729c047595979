<script lang="ts">
  import Countdown from '@tumbletile/ui/Countdown.svelte';
  import { t } from '../../messages/index.ts';
  import { useWordsSession } from '../session.ts';

  const session = useWordsSession();
  const lastCall = $derived(session.room.clock?.kind === 'last-call');
</script>

{#if session.deadline !== null && session.room.phase === 'playing'}
  <p class={{ lastCall }}>
    {#if lastCall}<small aria-hidden="true">{t('words.race.last-call')}</small>{/if}
    <Countdown
      deadline={session.deadline}
      label={t(lastCall ? 'words.race.last-call' : 'words.race.time-left')}
    />
  </p>
{/if}

<style>
  p {
    display: grid;
    flex: none;
    justify-items: center;
    font-size: 1.125em;
    line-height: 1.1;
  }

  .lastCall {
    color: var(--accent);
  }

  small {
    font-size: 0.7em;
    font-weight: 800;
  }
</style>
