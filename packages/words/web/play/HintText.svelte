<!-- A hint, in which the word that it suggests can be tapped for its meaning. -->
<script lang="ts">
  import Sentence from '@tumbletile/ui/Sentence.svelte';
  import { t } from '../../messages/index.ts';
  import type { OpenBoard, WordLanguage } from '../../rules/index.ts';
  import type { Hint } from '../../solver/index.ts';
  import Definable from '../meaning/Definable.svelte';
  import { describeHint } from './describe-hint.ts';

  interface Props {
    hint: Pick<Hint, 'action' | 'word'>;
    board: OpenBoard;
    language?: WordLanguage;
  }

  const { hint, board, language }: Props = $props();
</script>

{#snippet tap(word: string)}<Definable {word} {language} inline
    ><bdi translate="no">{word}</bdi></Definable
  >{/snippet}

<span>
  {describeHint({ ...hint, word: null }, board, language)}
  {#if hint.word}<Sentence
      parts={t.parts('words.hint.next-word', { word: hint.word })}
      {tap}
    />{/if}
</span>
