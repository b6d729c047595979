<script lang="ts">
  import PlayerToken from '@tumbletile/ui/PlayerToken.svelte';
  import { t } from '../../messages/index.ts';
  import { describe, describeOpening, endsRound, type LogContext } from '../../rules/index.ts';
  import type { MatchEvent } from '../match-events.ts';

  const { events, context }: { events: readonly MatchEvent[]; context: LogContext } = $props();

  /** Svelte trims a plain space from the end of a block. */
  const SPACE = ' ';
</script>

{#snippet entry(event: MatchEvent, lines: string[], divides: boolean)}
  <li>
    <span
      >{#if 'seat' in event}<PlayerToken seat={event.seat} size="0.9em" />{/if}</span
    >
    <p>
      {#each divides ? lines.slice(0, -1) : lines as line, at (at)}<span>{line}</span>{SPACE}{/each}
    </p>
    {#if divides}<div class="divider">
        <span class="visually-hidden">{lines.at(-1)}</span>
      </div>{/if}
  </li>
{/snippet}

<!-- It is not a live region: the page's announcer says each line. It takes the focus so that keys can scroll it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section aria-label={t('snakes.log.title')} tabindex="0">
  <ol>
    {#each describeOpening(context.names) as line (line)}<li><span></span>{line}</li>{/each}
    {#each events as event, index (index)}{@render entry(
        event,
        describe(event, context),
        endsRound(event, context),
      )}
    {/each}
  </ol>
</section>

<style>
  /* A reversed column stays scrolled to its end, unless the reader has scrolled back. */
  section {
    display: flex;
    flex: 1 1 0;
    flex-direction: column-reverse;
    min-height: max(var(--target), 2.75em);
    overflow-y: auto;
    border-radius: var(--radius-s);
    scrollbar-width: thin;
  }

  section:not(:focus-visible) {
    mask-image: linear-gradient(transparent, #000 min(2.5em, 100% - 2.4em));
  }

  ol {
    margin-bottom: auto;
    padding: 1.5em 0 0;
    color: var(--ink-soft);
    font-size: 0.875em;
    line-height: 1.3;
    list-style: none;
  }

  li {
    display: grid;
    grid-template-columns: 1.5em minmax(0, 1fr);
    padding: 0.18em 0.3em;
  }

  /* A sentence moves to the next line whole, if it fits there. */
  p span {
    display: inline-block;
    max-width: 100%;
  }

  .divider {
    position: relative;
    grid-column: 1 / -1;
    margin-top: 0.4em;
    border-top: 1px solid var(--line);
  }

  li:last-child {
    color: var(--ink);
    font-weight: 700;
  }
</style>
