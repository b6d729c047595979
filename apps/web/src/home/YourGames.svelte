<script lang="ts">
  import type { Me } from '@tumbletile/protocol';
  import { isOnDevice } from '@tumbletile/ui/app/on-device.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import LinkCard from '@tumbletile/ui/LinkCard.svelte';
  import { listNames } from '@tumbletile/ui/room/seating.ts';
  import { MediaQuery } from 'svelte/reactivity';
  import GameArt from '../games/GameArt.svelte';
  import { SUPERVISED, titleOf, traitsOf } from '../games/registry.ts';
  import { t } from '../messages/index.ts';
  import { isAwaited, type MyRooms } from './my-rooms.svelte.ts';

  let { mine }: { mine: MyRooms } = $props();

  const PHASES = { lobby: t('web.home.in-lobby'), playing: null, finished: t('web.home.finished') };

  const short = new MediaQuery('max-height: 620px');
  const atFirst = $derived(short.current ? 1 : 2);
  let all = $state(false);

  function detailOf({ code, deal, names, phase, supervised }: Me['rooms'][number]): string {
    const about =
      traitsOf(deal).detail ??
      (supervised ? SUPERVISED?.wording.title : [PHASES[phase], listNames(names)]);
    const parts = [about].flat().filter(Boolean);
    // Its code would be of no use to anyone.
    if (isOnDevice(code)) return [t('web.offline.on-device'), ...parts].join(' · ');
    return parts.length > 0 ? t('web.home.room', { about: parts.join(' · '), code }) : code;
  }

  function badgeOf(room: Me['rooms'][number]): string | undefined {
    if (isAwaited(room))
      return t(room.phase === 'finished' ? 'web.home.rematch' : 'web.home.your-turn');
  }
</script>

<section aria-labelledby="your-games">
  <div class="top">
    <h2 id="your-games">{t('web.home.your-games')}</h2>
    {#if mine.failed && mine.rooms.length <= atFirst}
      <Button kind="quiet" onclick={() => mine.refresh()}>{t('web.home.try-again')}</Button>
    {:else if mine.rooms.length > atFirst}
      <Button kind="quiet" aria-expanded={all} onclick={() => (all = !all)}
        >{all
          ? t('web.home.show-fewer')
          : t('web.home.show-all', { count: mine.rooms.length })}</Button
      >
    {/if}
  </div>
  <div class="stack rooms">
    {#if mine.failed}
      <p class="soft" role="status">
        {t(mine.rooms.length > 0 ? 'web.offline.others-not-listed' : 'web.home.not-listed')}
      </p>
    {/if}
    {#each all ? mine.rooms : mine.rooms.slice(0, atFirst) as room (room.code)}
      <LinkCard
        href="r/{room.code}"
        title={titleOf(room.game, room.deal)}
        detail={detailOf(room)}
        badge={badgeOf(room)}
      >
        <GameArt game={room.game} />
      </LinkCard>
    {/each}
  </div>
</section>

<style>
  .top {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    min-height: var(--target);
  }

  .rooms {
    gap: var(--space-2);
  }
</style>
