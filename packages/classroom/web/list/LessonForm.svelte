<script lang="ts">
  import Choice from '@tumbletile/ui/Choice.svelte';
  import NumberChoice from '@tumbletile/ui/NumberChoice.svelte';
  import Toggle from '@tumbletile/ui/Toggle.svelte';
  import { DECK_SIZES, DIFFICULTIES, roundsToCover } from '@tumbletile/words/rules';
  import { durationOf } from '@tumbletile/words/web/house-rules.ts';
  import { t } from '../../messages/index.ts';
  import type { Lesson } from './lesson.ts';

  interface Props {
    lesson: Lesson;
    /** Left out once a class is open, when another size of round would skip words. */
    words?: string[];
    onchange: (change: Partial<Lesson>) => void;
  }

  const { lesson, words, onchange }: Props = $props();

  const rounds = $derived(roundsToCover({ list: words, tiles: lesson.tiles }));
</script>

<div class="form">
  <Choice
    label={t('class.lesson.difficulty')}
    detail={t(`class.lesson.${lesson.difficulty}-detail`)}
    options={DIFFICULTIES.map((value) => ({ value, label: t(`class.lesson.${value}`) }))}
    value={lesson.difficulty}
    onchange={(difficulty) => onchange({ difficulty })}
  />
  {#if words}
    <NumberChoice
      label={t('class.lesson.tiles')}
      detail={rounds > 0
        ? t('class.lesson.rounds', { count: rounds })
        : t('class.lesson.tiles-detail')}
      usual={[20, DECK_SIZES.usual, 50]}
      value={lesson.tiles}
      onchange={(tiles) => onchange({ tiles })}
    />
  {/if}
  <NumberChoice
    label={t('class.lesson.time')}
    detail={t('class.lesson.time-detail')}
    usual={[0, 180, 300]}
    nameOf={durationOf}
    value={lesson.seconds}
    onchange={(seconds) => onchange({ seconds })}
  />
  <Toggle
    label={t('class.lesson.show')}
    detail={t('class.lesson.show-detail')}
    checked={lesson.showList}
    onchange={(showList) => onchange({ showList })}
  />
  <Toggle
    label={t('class.lesson.face-up')}
    detail={t('class.lesson.face-up-detail')}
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
