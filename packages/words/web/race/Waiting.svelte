<!-- The race's progress, for a spectator, or for a racer whose own board is over. -->
<script lang="ts">
  import Bar from '@tumbletile/ui/Bar.svelte';
  import Button from '@tumbletile/ui/Button.svelte';
  import { catchFocus } from '@tumbletile/ui/focus.ts';
  import Sentence from '@tumbletile/ui/Sentence.svelte';
  import { accepted } from '@tumbletile/ui/toast.svelte.ts';
  import { t } from '../../messages/index.ts';
  import { isOpen } from '../../rules/index.ts';
  import Log from '../play/Log.svelte';
  import { listedIn, useWordsSession } from '../session.ts';
  import WordsMade from '../WordsMade.svelte';
  import Clock from './Clock.svelte';
  import { describeClassProgress, progressOf, racersIn } from './racers.ts';
  import Scoreboard from './Scoreboard.svelte';

  const { seat, lines }: { seat: number | null; lines: readonly string[] } = $props();
  const session = useWordsSession();

  const { view, settings, clock } = $derived(session.room);
  const board = $derived(seat === null ? undefined : view?.boards[seat]);
  const racers = $derived(racersIn(session));
  const called = $derived(clock?.kind === 'last-call');
</script>

<section class="stack" aria-label={t('words.race.title')} tabindex="-1" {@attach catchFocus}>
  {#if board && isOpen(board)}
    <h2>{t('words.race.you-finished', { score: board.score })}</h2>
    <WordsMade
      words={board.made}
      listed={listedIn(session)}
      language={session.room.options.language}
    />
    <p class="soft">{t('words.race.waiting')}</p>
  {:else}
    <h2>
      {#if settings.supervised}{t('words.race.round-on')}
      {:else if racers.length === 1}<Sentence
          parts={t.parts('words.race.solitaire-on', { name: racers[0]?.name ?? '' })}
        />
      {:else}{t('words.race.race-on')}{/if}
    </h2>
    <p class="soft">{t('words.race.secret')}</p>
  {/if}
  <Clock />
  {#if settings.supervised}
    <div class="card stack">
      <Bar share={progressOf(racers)} /><b>{describeClassProgress(racers)}</b>
    </div>
  {:else if board}
    <Scoreboard />
    <Button wide unavailable={called} onclick={() => accepted(session.send({ type: 'last-call' }))}>
      {t(called ? 'words.race.last-call-on' : 'words.race.last-call')}
    </Button>
    <small class="soft">{t('words.race.last-call-detail')}</small>
  {:else}
    <Scoreboard />
    <div class="log"><Log {lines} /></div>
  {/if}
</section>

<style>
  section {
    --wrap-align: center;
    width: min(100%, 32rem);
    margin: auto;
    padding: var(--space-4) var(--space-3);
    text-align: center;
  }

  h2 {
    font-size: var(--text-xl);
  }

  .log {
    display: grid;
    grid-template-rows: 9rem;
  }
</style>
