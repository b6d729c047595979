<script lang="ts">
  import { titleOf } from '../games/registry.ts';
  import NameForm from '../guest/NameForm.svelte';
  import { myName, rememberName } from '../guest/name.ts';
  import { listNames, whyNoSeat } from '../room/seating.ts';
  import type { RoomSession } from '../room/session.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { accepted } from '../ui/toast.svelte.ts';
  import Poster from './Poster.svelte';

  let { session, onwatch }: { session: RoomSession; onwatch: () => void } = $props();

  const { game, seats, settings } = $derived(session.room);
  const obstacle = $derived(whyNoSeat(session.room));

  async function sit(name: string): Promise<void> {
    if (await accepted(session.sit(name))) rememberName(name);
  }
</script>

<Poster {game} title={settings.supervised ? 'Join the class' : titleOf(game)}>
  <p class="soft">
    {#if settings.supervised}Use a name that your teacher will know.
    {:else if seats.length === 0}You are the first at the table.
    {:else}{listNames(seats.map(({ name }) => name))}
      {seats.length > 1 ? 'are' : 'is'} at the table.{/if}
  </p>
  {#if obstacle}
    <p><b>{obstacle}</b> You can watch, and sit down when a seat comes free.</p>
    <Button kind="primary" large onclick={onwatch}>Watch</Button>
    <Button kind="quiet" href="./">Start a game of your own</Button>
  {:else}
    <NameForm initial={myName()} action="Join" onsubmit={sit} />
    <Button kind="quiet" onclick={onwatch}
      >{settings.supervised ? 'I already had a seat' : 'Just watch'}</Button
    >
  {/if}
</Poster>
