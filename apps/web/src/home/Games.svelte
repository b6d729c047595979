<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import Sliders from '@lucide/svelte/icons/sliders-horizontal';
  import Tablet from '@lucide/svelte/icons/tablet';
  import Users from '@lucide/svelte/icons/users';
  import Zap from '@lucide/svelte/icons/zap';
  import Button from '@tumbletile/ui/Button.svelte';
  import { myName } from '@tumbletile/ui/guest/name.ts';
  import { toastError } from '@tumbletile/ui/toast.svelte.ts';
  import { GAMES } from '../games/registry.ts';
  import { joinQuickMatch, openRoom, type Plan } from '../room/plan.ts';
  import GameCard from './GameCard.svelte';
  import SetupDialog, { type Setup } from './SetupDialog.svelte';

  let setup: Setup | null = $state(null);
  let busy = $state(false);

  /** A double tap must not make two rooms. */
  async function once(begin: () => Promise<void>): Promise<void> {
    if (busy) return;
    busy = true;
    await begin().catch(toastError);
    busy = false;
  }

  const open = (game: string, plan: Partial<Plan>): Promise<void> =>
    once(() => openRoom(game, { names: [myName()], bots: [], start: true, ...plan }));
</script>

{#snippet rivals(game: string)}
  <Button onclick={() => (setup = { game, company: 'bots' })}><Bot size={20} />Play a bot</Button>
  <Button onclick={() => once(() => joinQuickMatch(game))}><Zap size={20} />Quick match</Button>
{/snippet}

<div aria-busy={busy}>
  {#each GAMES as { id: game, blurb, playAlone, playWithFriends = 'Play with friends', sharedDevice } (game)}
    <GameCard {game} {blurb}>
      {#if playAlone}
        <Button kind="primary" large onclick={() => open(game, {})}>{playAlone}</Button>
        <Button
          icon
          large
          class="square"
          aria-label="Solitaire with house rules"
          onclick={() => (setup = { game, company: 'alone' })}><Sliders size={22} /></Button
        >
        <Button onclick={() => open(game, { start: false })}
          ><Users size={20} />{playWithFriends}</Button
        >
      {:else}
        <Button kind="primary" large onclick={() => open(game, { start: false })}
          >{playWithFriends}</Button
        >
      {/if}
      {#if sharedDevice}<Button
          aria-label="Play on this device"
          onclick={() => (setup = { game, company: 'device' })}
          ><Tablet size={20} />This device</Button
        >{/if}
      {@render rivals(game)}
    </GameCard>
  {/each}
</div>

{#if setup}
  <SetupDialog {setup} onstart={open} onclose={() => (setup = null)} />
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    gap: var(--space-4);
  }

  div :global(.square) {
    width: 56px;
  }

  [aria-busy='true'] :global(.button) {
    cursor: progress;
    opacity: 0.7;
  }
</style>
