<script lang="ts">
  import Button from '@tumbletile/ui/Button.svelte';
  import Name from '@tumbletile/ui/Name.svelte';
  import { useSession } from '@tumbletile/ui/room/session.svelte.ts';
  import { SUPERVISED } from '../games/registry.ts';
  import HouseRules from './HouseRules.svelte';
  import GamePanel from '../games/GamePanel.svelte';
  import { t } from '../messages/index.ts';
  import Sentence from '@tumbletile/ui/Sentence.svelte';

  const session = useSession();

  const { game, options, seats } = $derived(session.room);
  const [own] = $derived(session.mine);
</script>

<GamePanel {game} title={t(own ? 'web.join.in' : 'web.join.watching')}>
  <p>
    {#if own}<Sentence parts={t.parts('web.join.hello', { name: own.name })}
        >{#snippet me(text: string)}<b><Name name={text} /></b>{/snippet}</Sentence
      >{/if}
    {session.watcher?.hadSeat
      ? SUPERVISED?.wording.awaitingSeat
      : SUPERVISED?.wording.beforeFirstRound}
    <span class="soft">{SUPERVISED?.wording.headcount(seats.length)}</span>
  </p>
  <HouseRules {game} {options} summary />
  {#if !own}<Button onclick={() => (session.watcher = null)}>{t('web.join.back')}</Button>{/if}
</GamePanel>
