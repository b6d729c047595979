<script lang="ts">
  import Button from '@tumbletile/ui/Button.svelte';
  import { myName } from '@tumbletile/ui/guest/name.ts';
  import NameForm from '@tumbletile/ui/guest/NameForm.svelte';
  import Page from '@tumbletile/ui/Page.svelte';
  import type { Invitation } from '@tumbletile/ui/room/invitation.ts';
  import { listNames } from '@tumbletile/ui/room/seating.ts';
  import type { Snippet } from 'svelte';
  import GamePanel from '../games/GamePanel.svelte';
  import { SUPERVISED, titleOf } from '../games/registry.ts';

  interface Props {
    invitation: Invitation;
    someoneAway: boolean;
    onsit: (name: string) => Promise<void>;
    onwatch: (name: string) => Promise<void>;
    onreclaim: (name: string) => Promise<void>;
    /** A banner. */
    children: Snippet;
  }

  let { invitation, someoneAway, onsit, onwatch, onreclaim, children }: Props = $props();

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
    {#if obstacle}<p><b>{obstacle}</b> You can watch for now.</p>{/if}
    <NameForm
      initial={myName()}
      action={obstacle ? 'Watch' : 'Join'}
      onsubmit={obstacle ? onwatch : onsit}
    >
      {#snippet children(withName)}
        {#if supervised || obstacle || someoneAway}
          <Button kind="quiet" onclick={() => withName(onreclaim)}>I already had a seat</Button>
        {/if}
        {#if obstacle && !supervised}
          <Button kind="quiet" href="./">Start a game of your own</Button>
        {:else if !supervised}
          <Button kind="quiet" onclick={() => withName(onwatch)}>Just watch</Button>
        {/if}
      {/snippet}
    </NameForm>
  </GamePanel>
</Page>
