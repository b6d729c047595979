<script lang="ts">
  import Choice from '@tumbletile/ui/Choice.svelte';
  import NumberChoice from '@tumbletile/ui/NumberChoice.svelte';
  import Toggle from '@tumbletile/ui/Toggle.svelte';
  import { DECK_SIZES, roundsToCover, type Difficulty } from '@tumbletile/words/rules';
  import { durationOf } from '@tumbletile/words/web/house-rules.ts';
  import { count } from '../count.ts';
  import type { Lesson } from './lesson.ts';

  interface Props {
    lesson: Lesson;
    /** Left out once a class is open, when another size of round would skip words. */
    words?: string[];
    onchange: (change: Partial<Lesson>) => void;
  }

  const { lesson, words, onchange }: Props = $props();

  const HINTS: Record<Difficulty, string> = {
    easy: 'Each tile can be placed as soon as it is drawn.',
    medium: 'Some tiles have to wait in the hand.',
    hard: 'More tiles wait, and words mingle.',
  };

  const rounds = $derived(roundsToCover({ list: words, tiles: lesson.tiles }));
</script>

<div class="form">
  <Choice
    label="Difficulty"
    detail={HINTS[lesson.difficulty]}
    options={[
      { value: 'easy', label: 'Easy' },
      { value: 'medium', label: 'Medium' },
      { value: 'hard', label: 'Hard' },
    ] as const}
    value={lesson.difficulty}
    onchange={(difficulty) => onchange({ difficulty })}
  />
  {#if words}
    <NumberChoice
      label="Tiles in a round"
      detail={rounds > 0
        ? `This list takes ${count(rounds, 'round')}.`
        : 'More tiles hold more words.'}
      usual={[20, DECK_SIZES.usual, 50]}
      value={lesson.tiles}
      onchange={(tiles) => onchange({ tiles })}
    />
  {/if}
  <NumberChoice
    label="Time limit"
    detail="You can always end a round yourself."
    usual={[0, 180, 300]}
    nameOf={durationOf}
    value={lesson.seconds}
    onchange={(seconds) => onchange({ seconds })}
  />
  <Toggle
    label="Pupils see the list"
    detail="Turn it off to have them spell from memory."
    checked={lesson.showList}
    onchange={(showList) => onchange({ showList })}
  />
  <Toggle
    label="Deck face up"
    detail="Face down, the words are very hard to make."
    checked={lesson.faceUp}
    onchange={(faceUp) => onchange({ faceUp })}
  />
</div>

<style>
  .form {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
    gap: var(--space-4) var(--space-5);
    align-items: start;
  }
</style>
