<!-- How each member did on one date, with their words if the server has told them. -->
<script lang="ts">
  import type { WordLanguage } from '@tumbletile/words/rules';
  import WordsMade from '@tumbletile/words/web/WordsMade.svelte';
  import { t } from '../../messages/index.ts';
  import type { GroupMember } from '../../rules/index.ts';
  import PlayerName from '../PlayerName.svelte';

  interface Props {
    members: readonly GroupMember[];
    language: WordLanguage;
    /** While only one has finished, every word is theirs alone, and none is marked. */
    compared: boolean;
  }

  const { members, language, compared }: Props = $props();

  const rows = $derived(
    members.map((member) => ({ ...member, unique: (compared && member.unique) || [] })),
  );
</script>

<ul aria-label={t('group.scores')}>
  {#each rows as { id, name, you, score, playing, late, words, unique } (id)}
    <li>
      <div class="line">
        <h3><PlayerName {name} {you} /></h3>
        {#if score === null}
          <span class="soft">{t(playing ? 'group.playing' : 'group.not-yet')}</span>
        {:else}<b>{score}</b>{/if}
      </div>
      {#if late}<small class="soft">{t('group.late')}</small>{/if}
      <WordsMade
        words={words?.filter((word) => !unique.includes(word)) ?? []}
        {language}
        label={t('group.words', { name })}
      />
      {#if unique.length > 0}
        <small class="only">{t('group.unique')}</small>
        <WordsMade
          words={unique}
          listed={unique}
          {language}
          label={t('group.words.unique', { name })}
        />
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    --word-tile: 24px;
    padding: 0;
    list-style: none;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    padding-block: var(--space-3);
    border-top: 1px solid var(--line);
  }

  li:last-child {
    padding-bottom: 0;
  }

  .line {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--space-3);
  }

  h3 {
    overflow-wrap: anywhere;
  }

  b {
    font: 600 1.5rem / 1 var(--font-display);
  }

  .only {
    color: var(--accent);
    font-weight: 700;
  }
</style>
