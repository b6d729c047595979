<!-- A minute's guided practice, which teaches that drawing buries the tile in the hand. -->
<script lang="ts">
  import { announce } from '@tumbletile/ui/announcer.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import { untrack } from 'svelte';
  import { t } from '../../messages/index.ts';
  import { CLASSIC, RELAXED, type Action, type WordLanguage } from '../../rules/index.ts';
  import type { Controls } from '../board/controls.ts';
  import { rememberPlayed } from '../play/tips.ts';
  import { lessonIn } from './lesson.ts';
  import { PracticeGame } from './practice-game.svelte.ts';
  import PracticeBoard from './PracticeBoard.svelte';

  interface Props {
    language: WordLanguage;
    /** The lesson was finished or skipped, which closing it does not mean. */
    onready: () => void;
    onclose: () => void;
  }

  const { language, onready, onclose }: Props = $props();

  const { deck, steps, verdictOn } = untrack(() => lessonIn(language));
  const game = new PracticeGame({
    deck,
    rules: { ...CLASSIC, preview: RELAXED.preview, language: untrack(() => language) },
    before: [],
    lookUp: (word) => Promise.resolve(verdictOn(word)),
  });
  const step = $derived(steps[game.actions.length]);
  const text = $derived(step?.text ?? t('words.learn.done'));

  $effect(() => {
    const said = text;
    untrack(() => announce(said));
    if (!step) rememberPlayed();
  });

  const isNext = (action: Action): boolean =>
    (action === 'start' && game.board.word === '' ? 'end' : action) === step?.action;

  const controls: Controls = {
    allows: isNext,
    act: (action) => game.act(action, () => (isNext(action) ? null : text)),
    explain: (sentence) => game.explain(`${sentence} ${text}`),
    get cue() {
      return step?.action ?? null;
    },
  };
</script>

<PracticeBoard title={t('words.learn.title')} {game} {controls} {onclose}>
  {#snippet guidance()}{text}{/snippet}
  <Button kind={step ? 'quiet' : 'primary'} onclick={onready}>
    {t(step ? 'words.learn.skip' : 'words.learn.ready')}
  </Button>
</PracticeBoard>
