<script lang="ts">
  import { DECK_SIZES, type WordsOptions } from '@tumbletile/words';
  import Choice from '../../ui/Choice.svelte';
  import Toggle from '../../ui/Toggle.svelte';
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

  /** The usual values, and the one in force if it was chosen elsewhere. */
  function choices(
    usual: number[],
    chosen: number,
    label: (value: number) => string,
  ): { value: number; label: string }[] {
    const values = usual.includes(chosen) ? usual : [...usual, chosen].sort((a, b) => a - b);
    return values.map((value) => ({ value, label: label(value) }));
  }

  const faceUp = (count: number): string =>
    count === 0 ? 'None' : count === DECK_SIZES.max ? 'All' : String(count);
</script>

<div class="stack">
  <Choice
    label="Style"
    hint={style ? HINTS[style] : 'Your own mix of house rules.'}
    options={[
      { value: 'Classic', label: 'Classic' },
      { value: 'Relaxed', label: 'Relaxed' },
    ] as const}
    value={style}
    onchange={(name) => name && change(STYLES[name])}
  />
  <Choice
    label="Tiles face up"
    options={choices([0, 1, 3, 5, DECK_SIZES.max], current.preview, faceUp)}
    value={current.preview}
    onchange={(preview) => change({ preview })}
  />
  <Toggle
    label="Free discard"
    hint="Throw a word away at any time."
    checked={current.freeDiscard}
    onchange={(freeDiscard) => change({ freeDiscard })}
  />
  <Toggle
    label="Take back"
    hint="Return placed tiles, as far back as your last draw."
    checked={current.takeBack}
    onchange={(takeBack) => change({ takeBack })}
  />
  <Choice
    label="Tiles in the deck"
    options={choices(
      [DECK_SIZES.min, 20, DECK_SIZES.usual, 50, DECK_SIZES.max],
      current.tiles,
      String,
    )}
    value={current.tiles}
    onchange={(tiles) => change({ tiles })}
  />
  <Choice
    label="Clock"
    options={choices([0, 120, 300, 600], current.matchSeconds ?? 0, (s) =>
      s ? durationOf(s) : 'Off',
    )}
    value={current.matchSeconds ?? 0}
    onchange={(seconds) => change({ matchSeconds: seconds || undefined })}
  />
</div>
