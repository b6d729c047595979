<script lang="ts">
  import type { Snippet } from 'svelte';
  import { titleOf } from '../games/registry.ts';
  import { myName } from '../guest/name.ts';
  import NameForm from '../guest/NameForm.svelte';
  import { listNames } from '../room/seating.ts';
  import Button from '../ui/Button.svelte';
  import Page from '../ui/Page.svelte';
  import type { Invitation } from './invitation.ts';
  import Poster from './Poster.svelte';

  interface Props {
    invitation: Invitation;
    onsit: (name: string) => Promise<void>;
    onwatch: () => void;
    /** A banner. */
    children: Snippet;
  }

  let { invitation, onsit, onwatch, children }: Props = $props();

  const { game, names, obstacle, supervised } = $derived(invitation);
</script>

<Page title={titleOf(game)} wide>
  {@render children()}
  <Poster {game} title={supervised ? 'Join the class' : titleOf(game)}>
    <p class="soft">
      {#if supervised}Use a name that your teacher will know.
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
  </Poster>
</Page>
