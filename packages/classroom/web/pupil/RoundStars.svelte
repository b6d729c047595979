<!-- How far a round of spelling has come, and the way out of it. -->
<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import X from '@lucide/svelte/icons/x';
  import Button from '@tumbletile/ui/Button.svelte';
  import { t } from '../../messages/index.ts';
  import type { SpellingRound } from '../../rules/homework/index.ts';

  const { round, home }: { round: SpellingRound; home: string } = $props();

  const past = $derived(round.marks.filter(({ word }) => word !== round.words[0]?.word));
  const total = $derived(past.length + round.words.length);
</script>

<div class="top">
  <div role="img" aria-label={t('homework.spell.progress', { count: past.length, total })}>
    {#each past as { word, known } (word)}
      <Star size={30} fill={known ? '#ffd978' : 'var(--paper-sunken)'} color="#a87a1a" />
    {/each}
    {#each round.words as { word } (word)}<span></span>{/each}
  </div>
  <Button kind="quiet" icon href={home} aria-label={t('homework.stop')}><X /></Button>
</div>

<style>
  div {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  .top {
    justify-content: space-between;
    margin-block: calc(-1 * var(--space-2));
  }

  span {
    width: 14px;
    height: 14px;
    margin: 8px;
    border: 2px solid var(--line-strong);
    border-radius: 50%;
  }

  span:first-of-type {
    border-color: var(--accent);
    background: var(--accent);
  }
</style>
