<!-- A finished match, played on from just before one of its turning points. -->
<script lang="ts">
  import { announce } from '@tumbletile/ui/announcer.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import { untrack } from 'svelte';
  import { t } from '../../messages/index.ts';
  import type { BoardEvent, WordsReplay } from '../../rules/index.ts';
  import type { TurningPoint } from '../../solver/index.ts';
  import { askForVerdict } from '../advice.ts';
  import type { Controls } from '../board/controls.ts';
  import { describeHint } from '../play/describe-hint.ts';
  import HintText from '../play/HintText.svelte';
  import { deckOf } from '../review/replay-position.ts';
  import { nextOnLine } from './next-on-line.ts';
  import { PracticeGame } from './practice-game.svelte.ts';
  import PracticeBoard from './PracticeBoard.svelte';

  interface Props {
    replay: WordsReplay;
    seat: number;
    point: TurningPoint;
    before: readonly BoardEvent[];
    onclose: () => void;
  }

  const { replay, seat, point, before, onclose }: Props = $props();

  const game = untrack(
    () =>
      new PracticeGame({
        deck: deckOf(replay),
        rules: replay.options,
        before,
        lookUp: (word) => askForVerdict(replay, word),
      }),
  );
  const { board, setup } = $derived(game);
  const { language } = $derived(setup.rules);

  let guided = $state(false);
  const next = $derived(point.line && nextOnLine(point.line, game));
  const hint = $derived(guided && game.judged ? next : null);
  const hasEnded = $derived(
    board.score >= point.reach ||
      (board.deckCount === 0 && !board.hand && board.verdict !== 'scores'),
  );
  const summary = $derived.by(() => {
    const scores = { score: board.score, first: replay.result.scores?.[seat] ?? 0 };
    if (!hasEnded) return t('words.practice.goal', { reach: point.reach });
    return t(
      board.score >= point.reach ? 'words.practice.reached' : 'words.practice.ended',
      scores,
    );
  });

  $effect(() => {
    const said = hint ? describeHint(hint, board, language) : summary;
    untrack(() => announce(said));
  });

  const controls: Controls = {
    allows: (action) => game.allows(action),
    act: (action) => game.act(action),
    explain: (sentence) => game.explain(sentence),
    get cue() {
      return hint?.action ?? null;
    },
  };

  /** The line is known only from the turning point, so a player who has left it is taken back. */
  function guide(): void {
    if (!next) game.restart();
    guided = true;
  }

  function restart(): void {
    game.restart();
    guided = false;
  }
</script>

<PracticeBoard title={t('words.practice.title')} {game} {controls} {onclose}>
  {#snippet guidance()}
    {#if hint}<HintText {hint} {board} {language} />{:else}{summary}{/if}
  {/snippet}
  {#if point.line}
    <Button unavailable={guided && next !== null} onclick={guide}
      >{t('words.practice.guide')}</Button
    >
  {/if}
  <Button unavailable={game.actions.length === 0} onclick={restart}>
    {t('words.practice.restart')}
  </Button>
</PracticeBoard>
