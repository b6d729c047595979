<script lang="ts">
  import Invite from '@tumbletile/ui/room/Invite.svelte';
  import { useSession } from '@tumbletile/ui/room/session.svelte.ts';
  import { isOpen } from '@tumbletile/words/rules';
  import Chips from '@tumbletile/words/web/Chips.svelte';
  import type { WordsSession } from '@tumbletile/words/web/session.ts';
  import RoundControls from './RoundControls.svelte';
  import Pupils from './Pupils.svelte';
  import Results from './Results.svelte';
  import WordCounts from './WordCounts.svelte';
  import { Round } from '../round.svelte.ts';

  const session = useSession() as WordsSession;
  const round = new Round(session);
  let erasures = $state(0);

  const { phase, match, view } = $derived(session.room);
  const counts = $derived.by(() => {
    const boards = round.racers.flatMap(({ seat }) => view?.boards[seat] ?? []).filter(isOpen);
    return round.words.map((word) => ({
      word,
      count: boards.filter(({ made }) => made.includes(word)).length,
      of: boards.length,
    }));
  });
</script>

<!-- The room is emptied a moment before its results go, so they are read again afterwards. -->
{#snippet results()}
  {#key erasures}<Results {session} onerased={() => erasures++} />{/key}
{/snippet}

<div class="desk stack">
  <RoundControls {session} {round} />
  {#if phase === 'playing'}
    {#if counts.length > 0}<div class="card"><WordCounts {counts} verb="made" /></div>{/if}
    <Pupils {session} {round} />
  {:else if phase === 'finished'}
    {@render results()}
    <Pupils {session} />
  {:else}
    <div class="lobby">
      <div class="stack">
        <Invite code={session.code} locked={session.room.settings.locked} />
        {#if round.words.length > 0}
          <section class="card stack">
            <h2>In round {match}</h2>
            <Chips label="This round’s words" words={round.words} />
          </section>
        {/if}
      </div>
      <div class="pupils"><Pupils {session} /></div>
    </div>
    {#if match > 1}{@render results()}{/if}
  {/if}
</div>

<style>
  .desk {
    gap: var(--space-4);
    width: min(100%, 90rem);
    margin-inline: auto;
    padding: var(--space-2) var(--space-4) var(--space-6);
  }

  .lobby {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-5);
  }

  .lobby > * {
    flex: 1 1 24rem;
    min-width: 0;
  }

  .lobby > .pupils {
    flex: 9 1 20rem;
  }
</style>
