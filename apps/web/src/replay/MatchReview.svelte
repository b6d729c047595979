<script lang="ts">
  import Button from '@tumbletile/ui/Button.svelte';
  import { keepFocusWithin } from '@tumbletile/ui/focus.ts';
  import { recordOf } from '@tumbletile/ui/room/fairness-record.ts';
  import { useSession } from '@tumbletile/ui/room/session.svelte.ts';
  import { untrack } from 'svelte';
  import { t } from '../messages/index.ts';
  import { checkReplay, ownSeats, type Check } from './check.ts';
  import { loadReplay, type LoadedReplay } from './load.ts';
  import Reviews from './Reviews.svelte';
  import CheckBadge from './CheckBadge.svelte';

  const session = useSession();

  const id = $derived(session.room.replay);
  let attempt = $state(0);

  async function examine(
    replayId: string,
  ): Promise<LoadedReplay & { check: Check; seats: number[] }> {
    // Taken now, as a rematch may have begun by the time the replay arrives.
    const { room, events, code } = untrack(() => ({
      room: session.room,
      events: session.events,
      code: session.code,
    }));
    const loaded = await loadReplay(replayId);
    const { replay, screens } = loaded;
    const observed = { room, shown: events, record: recordOf(code, room.match) };
    const seats = ownSeats(replay, observed);
    return { ...loaded, seats, check: checkReplay(replay, screens, observed) };
  }
</script>

{#if id !== null}
  <div class="stack" tabindex="-1" {@attach keepFocusWithin}>
    {#key attempt}
      {#await examine(id)}
        <p class="soft">{t('web.check.checking')}</p>
      {:then { replay, screens, check, seats }}
        <Reviews {screens} {replay} {seats} />
        <CheckBadge {replay} {screens} {check} />
      {:catch error}
        <p class="soft">{t('web.check.failed')} {error.message}</p>
        <Button onclick={() => attempt++}>{t('web.check.again')}</Button>
      {/await}
    {/key}
  </div>
{/if}

<style>
  p {
    align-content: center;
    min-height: var(--target);
    text-align: center;
  }
</style>
