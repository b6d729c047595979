<script lang="ts">
  import Choice from '@tumbletile/ui/Choice.svelte';
  import NumberChoice from '@tumbletile/ui/NumberChoice.svelte';
  import Toggle from '@tumbletile/ui/Toggle.svelte';
  import { DECK_SIZES, type WordsOptions } from '../rules/index.ts';
  import { completed, durationOf, styleOf, STYLES } from './house-rules.ts';

  interface Props {
    options: Record<string, unknown>;
    onchange: (options: Record<string, unknown>) => void;
  }

  const { options, onchange }: Props = $props();

  const current = $derived(completed(options));
  const style = $derived(styleOf(current));
  const HINTS = {
    Classic: 'The deck is face down, and a placed tile stays placed.',
    Relaxed: 'See three tiles ahead, and undo your slips.',
  };

  function change(changes: Partial<WordsOptions>): void {
    onchange({ ...current, ...changes });
  }

  const faceUp = (count: number): string =>
    count === 0 ? 'None' : count === DECK_SIZES.max ? 'All' : String(count);
</script>

<div class="stack">
  <Choice
    label="Style"
    detail={style ? HINTS[style] : 'Your own mix of house rules.'}
    options={[
      { value: 'Classic', label: 'Classic' },
      { value: 'Relaxed', label: 'Relaxed' },
    ] as const}
    value={style}
    onchange={(name) => name && change(STYLES[name])}
  />
  <NumberChoice
    label="Tiles face up"
    usual={[0, 1, 3, 5, DECK_SIZES.max]}
    nameOf={faceUp}
    value={current.preview}
    onchange={(preview) => change({ preview })}
  />
  <Toggle
    label="Free discard"
    detail="Throw a word away at any time."
    checked={current.freeDiscard}
    onchange={(freeDiscard) => change({ freeDiscard })}
  />
  <Toggle
    label="Take back"
    detail="Return placed tiles, as far back as your last draw."
    checked={current.takeBack}
    onchange={(takeBack) => change({ takeBack })}
  />
  <NumberChoice
    label="Tiles in the deck"
    usual={[DECK_SIZES.min, 20, DECK_SIZES.usual, 50, DECK_SIZES.max]}
    value={current.tiles}
    onchange={(tiles) => change({ tiles })}
  />
  <NumberChoice
    label="Clock"
    usual={[0, 120, 300, 600]}
    nameOf={durationOf}
    value={current.matchSeconds ?? 0}
    onchange={(seconds) => change({ matchSeconds: seconds || undefined })}
  />
</div>
