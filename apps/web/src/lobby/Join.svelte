<script lang="ts">
  import Button from '@tumbletile/ui/Button.svelte';
  import { myName } from '@tumbletile/ui/guest/name.ts';
  import NameForm from '@tumbletile/ui/guest/NameForm.svelte';
  import Page from '@tumbletile/ui/Page.svelte';
  import type { Invitation } from '@tumbletile/ui/room/invitation.ts';
  import { listNames } from '@tumbletile/ui/room/seating.ts';
  import type { Snippet } from 'svelte';
  import { SUPERVISED, titleOf } from '../games/registry.ts';
  import GamePanel from '../games/GamePanel.svelte';

  interface Props {
    invitation: Invitation;
    onsit: (name: string) => Promise<void>;
    onwatch: () => void;
    /** A banner. */
    children: Snippet;
  }

  let { invitation, onsit, onwatch, children }: Props = $props();

  const { game, names, obstacle, supervised } = $derived(invitation);
  const wording = $derived(supervised ? SUPERVISED?.wording : undefined);
</script>

<Page title={titleOf(game)} wide>
  {@render children()}
  <GamePanel {game} title={wording?.joinTitle ?? titleOf(game)}>
    <p class="soft">
      {#if wording}{wording.nameAdvice}
      {:else if names.length === 0}You are the first at the table.
      {:else}{listNames(names)}
        {names.length > 1 ? 'are' : 'is'} at the table.{/if}
    </p>
    {#if obstacle}
      <p><b>{obstacle}</b> You can watch, and sit down when a seat comes free.</p>
      <Button kind="primary" large onclick={onwatch}>Watch</Button>
      <Button kind="quiet" href="./">Start a game of your own</Button>
    {:else}
      <NameForm initial={myName()} action="Join" onsubmit={onsit} />
      <Button kind="quiet" onclick={onwatch}
        >{supervised ? 'I already had a seat' : 'Just watch'}</Button
      >
    {/if}
  </GamePanel>
</Page>
