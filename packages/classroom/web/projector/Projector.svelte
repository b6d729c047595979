<script lang="ts">
  import { typedLink } from '@tumbletile/ui/app/server.svelte.ts';
  import Sentence from '@tumbletile/ui/Sentence.svelte';
  import Toggle from '@tumbletile/ui/Toggle.svelte';
  import Clock from '@tumbletile/words/web/race/Clock.svelte';
  import { useWordsSession } from '@tumbletile/words/web/session.ts';
  import { t } from '../../messages/index.ts';
  import { Round } from '../round.svelte.ts';
  import ClassProgress from './ClassProgress.svelte';
  import Ranking from './Ranking.svelte';
  import PupilNames from './PupilNames.svelte';
  import JoinInstructions from './JoinInstructions.svelte';

  const session = useWordsSession();
  const round = new Round(session);

  const { phase, match } = $derived(session.room);
  const address = $derived(typedLink());
  let ranking = $state(false);
</script>

<div class="projector">
  {#if phase === 'lobby'}
    {#if round.closed}
      <h1 class="ready">{t('class.board.ready', { match })}</h1>
    {:else}
      <JoinInstructions code={session.code} {address} />
    {/if}
    <PupilNames />
  {:else}
    <div class="top">
      <h1>{t(phase === 'finished' ? 'class.round-over' : 'class.round', { match })}</h1>
      <Clock />
      {#if !round.closed}
        <p class="soft">
          <Sentence parts={t.parts('class.board.join-at', { address, room: session.code })}
            >{#snippet link(text)}<bdi translate="no">{text}</bdi>{/snippet}{#snippet code(text)}<b
                translate="no">{text}</b
              >{/snippet}</Sentence
          >
        </p>
      {/if}
    </div>
    <ClassProgress {round} />
    {#if ranking}<Ranking racers={round.racers} />{:else}<PupilNames />{/if}
    <div class="switch">
      <Toggle
        label={t('class.board.show-ranking')}
        checked={ranking}
        onchange={(on) => (ranking = on)}
      />
    </div>
  {/if}
</div>

<style>
  .projector {
    display: flex;
    flex-direction: column;
    justify-content: safe center;
    gap: 1em;
    width: min(100%, 54em);
    margin-inline: auto;
    padding: 0.8em 1.2em;
    font-size: max(1rem, min(1.8vw, 3.2dvh));
  }

  .top {
    display: flex;
    margin-top: auto;
    flex-wrap: wrap;
    gap: 0 1em;
    align-items: baseline;
    justify-content: space-between;
  }

  h1 {
    font-size: 2em;
  }

  .ready {
    text-align: center;
  }

  b {
    color: var(--ink);
    font: 600 1.5em var(--font-display);
    letter-spacing: 0.08em;
  }

  .switch {
    margin-top: auto;
    margin-inline-start: auto;
    font-size: 1rem;
  }
</style>
