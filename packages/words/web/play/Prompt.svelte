<!-- One line above the board: the most useful thing that there is to say now. -->
<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Star from '@lucide/svelte/icons/star';
  import { announce } from '@tumbletile/ui/announcer.svelte.ts';
  import Sentence from '@tumbletile/ui/Sentence.svelte';
  import { t } from '../../messages/index.ts';
  import type { WordLanguage } from '../../rules/index.ts';
  import HintText from './HintText.svelte';
  import { TIP_COUNT } from './tips.ts';
  import type { MatchLog } from './match-log.svelte.ts';
  import type { BoardController } from './board-controller.svelte.ts';

  interface Props {
    controller: BoardController;
    log: MatchLog;
    language?: WordLanguage;
  }

  const { controller, log, language }: Props = $props();

  const last = $derived(log.events.at(-1));
  const tip = $derived(controller.tip?.text);
  const spent = $derived(controller.spent);
  const cheer = $derived.by(() => {
    if (last?.type === 'scored' && last.listed)
      return t.parts('words.play.on-the-list', { word: last.word ?? '' });
    const word = log.longWord;
    return word && t.parts('words.play.long-word', { word, count: word.length });
  });

  $effect(() => {
    if (tip) announce(t('words.tip.spoken', { tip }));
  });

  $effect(() => {
    if (spent) announce(t('words.play.spent-spoken'));
  });
</script>

<div class={['prompt', { teaching: controller.tip }]}>
  {#if controller.notice}
    <p class="bubble notice">{controller.notice}</p>
  {:else if controller.hint}
    <p class="bubble">
      <Lightbulb size="1.3em" aria-hidden="true" /><HintText
        hint={controller.hint}
        board={controller.shown.board}
        {language}
      />
    </p>
  {:else if spent}
    <p class="bubble">{t('words.play.spent')}</p>
  {:else if last?.type === 'discarded' || last?.type === 'kept'}
    <p class="bubble" aria-hidden="true" translate="no">{log.lines.at(-1)}</p>
  {:else if controller.tip}
    <p class="bubble"><small>{controller.tip.step}/{TIP_COUNT}</small>{tip}</p>
  {:else if cheer}
    <p class="bubble cheer">
      <Star size="1.3em" fill="currentColor" aria-hidden="true" />
      <span><Sentence parts={cheer} /></span>
      <Star size="1.3em" fill="currentColor" aria-hidden="true" />
    </p>
  {:else if last && last.type !== 'drew' && last.type !== 'placed' && last.type !== 'took-back'}
    <p class="soft" aria-hidden="true" translate="no">{log.lines.at(-1)}</p>
  {/if}
</div>

<style>
  .prompt {
    display: grid;
    flex: none;
    place-items: center;
    min-height: 2.875rem;
    padding-block: 2px;
    font-size: var(--text-s);
    font-weight: 700;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  .bubble {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 2.125rem;
    padding: 3px var(--space-3);
    border: 1px solid transparent;
    border-radius: var(--radius-m);
    background: var(--ink);
    color: var(--paper);
  }

  .bubble > :global(:is(svg, small)) {
    flex: none;
  }

  small {
    font: 600 1em var(--font-display);
    opacity: 0.75;
  }

  .notice {
    background: var(--accent);
    color: var(--on-accent);
  }

  .cheer {
    background: #ffd978;
    color: var(--on-ivory);
    font: 600 var(--text-m) var(--font-display);
    animation: pop 0.5s cubic-bezier(0.3, 2, 0.5, 1);
  }

  .cheer > :global(svg) {
    color: #bd4220;
    animation: spin 0.9s ease-out;
  }

  /* With no room to keep free, it lies beside the score for as long as it has something to say. */
  @media (orientation: portrait) and (max-height: 40rem) and (min-width: 19rem) {
    .prompt:not(.teaching) {
      min-height: var(--space-2);
    }

    .prompt:not(.teaching) .bubble {
      position: absolute;
      top: var(--space-1);
      inset-inline-end: var(--space-3);
      max-width: calc(100% - 4.25rem);
      z-index: 1;
    }

    .soft {
      display: none;
    }
  }

  @keyframes pop {
    from {
      scale: 0.5;
    }
  }

  @keyframes spin {
    from {
      rotate: -1turn;
      scale: 3;
    }
  }
</style>
