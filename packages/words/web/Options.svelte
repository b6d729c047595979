<script lang="ts">
  import Choice from '@tumbletile/ui/Choice.svelte';
  import NumberChoice from '@tumbletile/ui/NumberChoice.svelte';
  import Toggle from '@tumbletile/ui/Toggle.svelte';
  import { t } from '../messages/index.ts';
  import { DECK_SIZES, WORD_LANGUAGES, type WordsOptions } from '../rules/index.ts';
  import { completed, durationOf, styleOf, STYLES } from './house-rules.ts';

  interface Props {
    options: Record<string, unknown>;
    onchange: (options: Record<string, unknown>) => void;
  }

  const { options, onchange }: Props = $props();

  const current = $derived(completed(options));
  const style = $derived(styleOf(current));
  const DETAILS = {
    Classic: t('words.options.classic-detail'),
    Relaxed: t('words.options.relaxed-detail'),
  };

  function change(changes: Partial<WordsOptions>): void {
    onchange({ ...current, ...changes });
  }

  const faceUp = (count: number): string =>
    count === 0
      ? t('words.options.none')
      : count === DECK_SIZES.max
        ? t('words.options.all')
        : String(count);
</script>

<div class="stack">
  {#if !current.list}
    <Choice
      label={t('words.options.language')}
      options={WORD_LANGUAGES.map((value) => ({ value, label: t(`words.language.${value}`) }))}
      value={current.language ?? 'en'}
      onchange={(language) => change({ language })}
    />
  {/if}
  <Choice
    label={t('words.options.style')}
    detail={style ? DETAILS[style] : t('words.options.mixed')}
    options={[
      { value: 'Classic', label: t('words.options.classic') },
      { value: 'Relaxed', label: t('words.options.relaxed') },
    ] as const}
    value={style}
    onchange={(name) => name && change(STYLES[name])}
  />
  <NumberChoice
    label={t('words.options.preview')}
    usual={[0, 1, 3, 5, DECK_SIZES.max]}
    nameOf={faceUp}
    value={current.preview}
    onchange={(preview) => change({ preview })}
  />
  <Toggle
    label={t('words.options.free-discard')}
    detail={t('words.options.free-discard-detail')}
    checked={current.freeDiscard}
    onchange={(freeDiscard) => change({ freeDiscard })}
  />
  <Toggle
    label={t('words.board.take-back')}
    detail={t('words.options.take-back-detail')}
    checked={current.takeBack}
    onchange={(takeBack) => change({ takeBack })}
  />
  <NumberChoice
    label={t('words.options.tiles')}
    usual={[DECK_SIZES.min, 20, DECK_SIZES.usual, 50, DECK_SIZES.max]}
    value={current.tiles}
    onchange={(tiles) => change({ tiles })}
  />
  <NumberChoice
    label={t('words.options.clock')}
    usual={[0, 120, 300, 600]}
    nameOf={durationOf}
    value={current.matchSeconds ?? 0}
    onchange={(seconds) => change({ matchSeconds: seconds || undefined })}
  />
</div>
