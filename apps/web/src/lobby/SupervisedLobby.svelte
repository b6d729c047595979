<script lang="ts">
  import Button from '@tumbletile/ui/Button.svelte';
  import Name from '@tumbletile/ui/Name.svelte';
  import { useSession } from '@tumbletile/ui/room/session.svelte.ts';
  import { SUPERVISED } from '../games/registry.ts';
  import HouseRules from './HouseRules.svelte';
  import GamePanel from '../games/GamePanel.svelte';

  const session = useSession();

  const { game, options, seats } = $derived(session.room);
  const [me] = $derived(session.mine);
</script>

<GamePanel {game} title={me ? 'You’re in!' : 'You are watching'}>
  <p>
    {#if me}Hello, <b><Name name={me.name} /></b>.{/if}
    {session.watcher?.hadSeat
      ? SUPERVISED?.wording.awaitingSeat
      : SUPERVISED?.wording.beforeFirstRound}
    <span class="soft">{SUPERVISED?.wording.headcount(seats.length)}</span>
  </p>
  <HouseRules {game} {options} summary />
  {#if !me}<Button onclick={() => (session.watcher = null)}>Back to joining</Button>{/if}
</GamePanel>
