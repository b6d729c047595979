<script lang="ts">
  import Fetched from '@tumbletile/ui/Fetched.svelte';
  import { requestAnonymously } from '@tumbletile/ui/guest/api.ts';
  import { myName } from '@tumbletile/ui/guest/name.ts';
  import NameForm from '@tumbletile/ui/guest/NameForm.svelte';
  import Name from '@tumbletile/ui/Name.svelte';
  import Page from '@tumbletile/ui/Page.svelte';
  import ErrorScreen from '@tumbletile/ui/ErrorScreen.svelte';
  import { points } from '@tumbletile/words/rules';
  import type { Challenge } from '../rules/index.ts';
  import { describeOptions } from '@tumbletile/words/web/house-rules.ts';
  import { openRoom } from './daily-requests.ts';
  import TitleCard from './TitleCard.svelte';

  const { id }: { id: string } = $props();

  const path = $derived(`/api/challenges/${encodeURIComponent(id)}`);
</script>

<Page title="A challenge">
  <Fetched noun="challenge" load={() => requestAnonymously<Challenge>('GET', path)}>
    {#snippet children({ from, score, helped, practice, total, options })}
      <div>
        <TitleCard word="CHALLENGE">
          <h1>Can you beat <Name name={from} />?</h1>
          <p class="score"><b>{score}</b> of {points(total)}{helped ? ', with hints' : ''}</p>
          {#if practice}<p class="soft">That was practice: they had seen the deck before.</p>{/if}
          <p>
            You get the same tiles in the same order. Draw them, and build words from either end.
          </p>
          <p class="soft">{describeOptions(options).join(' · ') || 'Classic rules'}</p>
          <NameForm
            initial={myName()}
            action="Take the challenge"
            onsubmit={(name) => openRoom(path, name)}
          />
        </TitleCard>
      </div>
    {/snippet}
    {#snippet missing()}<ErrorScreen title="No such challenge"
        >Check that the whole link was copied.</ErrorScreen
      >{/snippet}
  </Fetched>
</Page>

<style>
  div {
    width: min(100%, 28rem);
    margin: 2dvh auto 0;
  }

  .score {
    font-weight: 700;
  }

  b {
    display: block;
    color: var(--accent);
    font: 600 3.5rem / 1 var(--font-display);
  }

  @media (max-height: 30rem) {
    b {
      display: inline;
      font-size: var(--text-xl);
    }
  }
</style>
