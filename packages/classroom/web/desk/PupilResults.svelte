<!-- Which of the list's words each pupil made in these rounds. -->
<script lang="ts">
  import Name from '@tumbletile/ui/Name.svelte';
  import Sentence from '@tumbletile/ui/Sentence.svelte';
  import { points } from '@tumbletile/words/rules';
  import WordChips from '@tumbletile/words/web/WordChips.svelte';
  import { t } from '../../messages/index.ts';
  import type { ClassRound, Pupil } from '../../rules/index.ts';

  interface Props {
    pupils: readonly Pupil[];
    rounds: readonly ClassRound[];
    onchoose: (pupil: Pupil) => void;
  }

  const { pupils, rounds, onchoose }: Props = $props();

  const distinct = (words: string[]): string[] => [...new Set(words)];

  const rows = $derived(
    pupils.flatMap(({ player, name }) => {
      const played = rounds.flatMap(({ words, pupils }) =>
        pupils.filter((pupil) => pupil.player === player).map((pupil) => ({ ...pupil, words })),
      );
      if (played.length === 0) return [];
      const made = played.flatMap((round) => round.made);
      const words = distinct([...played.flatMap((round) => round.words), ...made]);
      const others = distinct(played.flatMap((round) => round.others));
      return {
        player,
        name,
        made,
        words,
        others,
        score: played.reduce((sum, { score }) => sum + score, 0),
      };
    }),
  );
</script>

<ul aria-label={t('class.results.each')}>
  {#each rows as { player, name, made, words, others, score } (player)}
    <li>
      <button onclick={() => onchoose({ player, name })}><Name {name} /></button>
      <small class="soft">{points(score)}</small>
      <div>
        {#if words.length > 0}<WordChips
            label={t('class.results.words-of', { name })}
            {words}
            {made}
          />{/if}
        {#if others.length > 0}<small class="soft"
            ><Sentence parts={t.parts('class.results.also', { others: others.join(', ') })}
              >{#snippet words(text)}<bdi translate="no">{text}</bdi>{/snippet}</Sentence
            ></small
          >{/if}
      </div>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(40rem, 100%), 1fr));
    column-gap: var(--space-6);
    padding: 0;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-3);
    align-content: start;
    align-items: center;
    padding: 2px 0 6px;
    border-top: 1px solid var(--line);
  }

  button {
    flex: 1 1 8rem;
    min-width: 0;
    min-height: var(--target);
    padding: 0;
    border: 0;
    background: none;
    font-weight: 800;
    text-align: start;
    text-decoration-line: underline;
    text-decoration-style: dotted;
    text-underline-offset: 0.25em;
  }

  li > small {
    min-width: 4.5rem;
    text-align: end;
  }

  div {
    display: flex;
    flex: 8 1 20rem;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-3);
    align-items: baseline;
    min-width: 0;
    font-size: var(--text-s);
  }
</style>
