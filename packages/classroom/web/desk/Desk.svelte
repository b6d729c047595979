<script lang="ts">
  import { request } from '@tumbletile/ui/guest/api.ts';
  import Invite from '@tumbletile/ui/room/Invite.svelte';
  import { isOpen } from '@tumbletile/words/rules';
  import WordChips from '@tumbletile/words/web/WordChips.svelte';
  import { useWordsSession } from '@tumbletile/words/web/session.ts';
  import { t } from '../../messages/index.ts';
  import type { ClassResults, Pupil } from '../../rules/index.ts';
  import PupilDialog from './PupilDialog.svelte';
  import RoundControls from './RoundControls.svelte';
  import Pupils from './Pupils.svelte';
  import Results from './Results.svelte';
  import SeatRequests from './SeatRequests.svelte';
  import WordCounts from './WordCounts.svelte';
  import { Round } from '../round.svelte.ts';

  const session = useWordsSession();
  const round = new Round(session);
  /** Counts the teacher's changes to the results, each of which has them fetched again. */
  let changes = $state(0);
  let chosen: Pupil | null = $state.raw(null);

  const { phase, match, view } = $derived(session.room);
  const counts = $derived.by(() => {
    const boards = round.racers.flatMap(({ seat }) => view?.boards[seat] ?? []).filter(isOpen);
    return round.words.map((word) => ({
      word,
      count: boards.filter(({ made }) => made.includes(word)).length,
      of: boards.length,
    }));
  });
  const results = $derived.by(() => {
    void [match, changes];
    return phase === 'playing'
      ? null
      : request<ClassResults>('GET', `/api/rooms/${session.code}/results`);
  });

  const onchoose = (pupil: Pupil): void => void (chosen = pupil);
  const onchanged = (): void => void changes++;
</script>

<div class="desk stack">
  <RoundControls {round} />
  <SeatRequests />
  {#if phase === 'playing'}
    {#if counts.length > 0}<div class="card"><WordCounts {counts} verb="made" /></div>{/if}
    <Pupils {round} {onchoose} />
  {:else if phase === 'finished'}
    <Results {results} {onchoose} {onchanged} />
    <Pupils {onchoose} />
  {:else}
    <div class="lobby">
      <div class="stack">
        <Invite code={session.code} locked={session.room.settings.locked} />
        {#if round.words.length > 0}
          <section class="card stack">
            <h2>{t('class.in-round', { match })}</h2>
            <WordChips label={t('class.round-words')} words={round.words} />
          </section>
        {/if}
      </div>
      <div class="pupils"><Pupils {onchoose} /></div>
    </div>
    <Results {results} {onchoose} {onchanged} />
  {/if}
</div>

{#if chosen}
  <PupilDialog pupil={chosen} {results} {onchanged} onclose={() => (chosen = null)} />
{/if}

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
