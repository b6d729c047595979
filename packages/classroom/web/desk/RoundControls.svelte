<!-- Where the lesson stands, and the teacher's next step. -->
<script lang="ts">
  import Projector from '@lucide/svelte/icons/presentation';
  import Sliders from '@lucide/svelte/icons/sliders-horizontal';
  import { announce } from '@tumbletile/ui/announcer.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import Sentence from '@tumbletile/ui/Sentence.svelte';
  import { accepted } from '@tumbletile/ui/toast.svelte.ts';
  import { roundsToCover } from '@tumbletile/words/rules';
  import Clock from '@tumbletile/words/web/race/Clock.svelte';
  import { useWordsSession } from '@tumbletile/words/web/session.ts';
  import { onMount } from 'svelte';
  import { t } from '../../messages/index.ts';
  import type { Round } from '../round.svelte.ts';
  import LessonDialog from './LessonDialog.svelte';

  const { round }: { round: Round } = $props();
  const session = useWordsSession();

  /** The button turns from Start into End, so a double click would end the round it began. */
  const SETTLING_MS = 1000;

  const { phase, match, options, seats } = $derived(session.room);
  const rounds = $derived(roundsToCover(options));
  const playing = $derived(phase === 'playing');
  const empty = $derived(seats.every(({ left }) => left));
  let settling = $state(false);
  let changing = $state(false);

  // A round also ends by its clock or its last pupil, while the teacher is looking elsewhere.
  onMount(() => {
    let before = phase;
    return session.onChange(({ room }) => {
      if (room.phase !== before && room.phase !== 'lobby')
        announce(
          t(room.phase === 'playing' ? 'class.round-begun' : 'class.round-ended', {
            match: room.match,
          }),
        );
      before = room.phase;
    });
  });

  $effect(() => {
    void playing;
    settling = true;
    const timer = setTimeout(() => (settling = false), SETTLING_MS);
    return () => clearTimeout(timer);
  });
</script>

{#snippet code(text: string)}<b translate="no">{text}</b>{/snippet}

<div class="controls">
  <hgroup>
    <h1>
      {#if phase === 'lobby'}{t(`class.is.${round.closed ?? 'open'}`)}{:else}{t(
          playing ? 'class.round' : 'class.round-over',
          { match },
        )}{/if}
    </h1>
    <p class="soft">
      {#if playing}{t('class.finished', { count: round.finished, of: round.racers.length })}
      {:else if phase === 'finished' && rounds > 0}
        {match < rounds ? t('class.to-cover', { count: rounds - match }) : t('class.covered')}
      {/if}
      {#if round.closed}
        <Sentence parts={t.parts(`class.closed.${round.closed}`, { room: session.code })} {code} />
      {:else if phase === 'lobby'}{t('class.start-advice')}
      {:else}<Sentence parts={t.parts('class.latecomers', { room: session.code })} {code} />{/if}
    </p>
  </hgroup>
  <Clock />
  <div class="buttons">
    {#if !playing}<Button onclick={() => (changing = true)}
        ><Sliders size={20} />{t('class.settings')}</Button
      >{/if}
    <Button href="r/{session.code}/tv" target="_blank"
      ><Projector size={20} />{t('class.projector')}</Button
    >
    <Button
      kind="primary"
      large
      unavailable={settling || (empty && !playing)}
      onclick={() => accepted(session.send({ type: playing ? 'stop' : 'start' }))}
    >
      {playing
        ? t('class.end')
        : t('class.start', { match: phase === 'lobby' ? match : match + 1 })}
    </Button>
  </div>
</div>

{#if changing && !playing}<LessonDialog onclose={() => (changing = false)} />{/if}

<style>
  .controls,
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3);
    align-items: center;
  }

  hgroup {
    flex: 99 1 16rem;
  }

  .buttons,
  .buttons > :global(*) {
    flex-grow: 1;
  }

  b {
    color: var(--ink);
    letter-spacing: 0.06em;
  }
</style>
