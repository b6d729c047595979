<!-- Hear it, build it, see it. Without a voice: look, cover, build. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import Volume from '@lucide/svelte/icons/volume-2';
  import Button from '@tumbletile/ui/Button.svelte';
  import { stopSpeaking } from '@tumbletile/ui/device/speech.ts';
  import WordChips from '@tumbletile/words/web/WordChips.svelte';
  import { untrack } from 'svelte';
  import { t } from '../../messages/index.ts';
  import Comparison from './Comparison.svelte';
  import RoundStars from './RoundStars.svelte';
  import type { SpellingSession } from './spelling-session.svelte.ts';
  import SpeltWord from './SpeltWord.svelte';
  import WordBuilder from './WordBuilder.svelte';

  const { session, home }: { session: SpellingSession; home: string } = $props();
  const { round, stage, looking } = $derived(session);
  const word = $derived('word' in stage ? stage.word : { word: '' });
  const spelling = $derived('spelling' in stage ? stage.spelling : '');
  const again = $derived(round.words[0]?.word === word.word);
  const known = $derived(round.marks.filter((mark) => mark.known).map(({ word }) => word));

  $effect(() => {
    if (stage.name === 'build' && !looking) untrack(() => void session.say(word));
    return stopSpeaking;
  });

  /** A screen reader then reads the new stage, and Enter presses its button. */
  function takeFocus(section: HTMLElement): void {
    section.querySelector<HTMLElement>('.button.primary')?.focus({ preventScroll: true });
  }
</script>

<RoundStars {round} {home} />

{#key stage}
  {#if stage.name === 'build'}
    <h1 class="visually-hidden">{t('homework.spell.build')}</h1>
    {#if looking}
      <Button large onclick={() => session.setLooking(true)}>
        <Eye size={28} />{t('homework.spell.look-again')}
      </Button>
    {:else}
      <Button large onclick={() => session.say(word)}>
        <Volume size={28} />{t('homework.spell.hear')}
      </Button>
    {/if}
    <WordBuilder
      tiles={round.tiles}
      language={round.language}
      oncheck={(built) => session.check(word, built)}
    />
  {:else}
    <section class="stack" {@attach takeFocus}>
      {#if stage.name === 'look'}
        <div id="stage" class="card stack">
          <h1>{t('homework.spell.look')}</h1>
          <SpeltWord word={word.word} />
          {#if word.sentence}<p lang={round.language} dir="auto" translate="no">
              {word.sentence}
            </p>{/if}
        </div>
        <Button
          kind="primary"
          large
          aria-describedby="stage"
          onclick={() => (session.stage = { name: 'build', word })}
        >
          {t('homework.spell.cover')}
        </Button>
      {:else if stage.name === 'checked'}
        <div id="stage" class="card stack">
          {#if spelling === word.word}
            <h1>{t('homework.spell.right')}</h1>
            <SpeltWord word={spelling} tone="good" />
          {:else}
            <h1>{t('homework.spell.wrong')}</h1>
            <Comparison {spelling} word={word.word} />
            {#if !again}<p class="soft">{t('homework.spell.later')}</p>{/if}
          {/if}
        </div>
        <Button kind="primary" large aria-describedby="stage" onclick={() => session.goOn(word)}>
          {again ? t('class.retry') : t('homework.spell.next')}
        </Button>
      {:else}
        <div id="stage" class="card stack">
          <h1>{t('homework.spell.over')}</h1>
          <WordChips
            label={t('class.round-words')}
            words={round.marks.map(({ word }) => word)}
            made={known}
          />
          {#if known.length < round.marks.length}<p class="soft">
              {t('homework.spell.again')}
            </p>{/if}
        </div>
        <Button kind="primary" large aria-describedby="stage" onclick={session.around.onnext}>
          {t('homework.keep-going')}
        </Button>
        <Button kind="quiet" href={home}>{t('homework.stop')}</Button>
      {/if}
    </section>
  {/if}
{/key}

{#if session.around.voiced && (stage.name === 'look' || stage.name === 'build')}
  <Button kind="quiet" onclick={() => session.setLooking(!looking)}>
    {looking ? t('homework.spell.say-instead') : t('homework.spell.show-instead')}
  </Button>
{/if}

<style>
  section {
    gap: var(--space-4);
  }

  .card {
    --wrap-align: center;
    gap: var(--space-4);
    padding-block: var(--space-5);
    font-size: var(--text-l);
    text-align: center;
  }
</style>
