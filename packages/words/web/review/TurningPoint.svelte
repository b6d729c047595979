<!-- One move that cost points: the board as the player saw it, and what else was there. -->
<script lang="ts">
  import Button from '@tumbletile/ui/Button.svelte';
  import { t } from '../../messages/index.ts';
  import { describe, type WordsReplay } from '../../rules/index.ts';
  import type { TurningPoint } from '../../solver/index.ts';
  import Hand from '../board/Hand.svelte';
  import Rack from '../board/Rack.svelte';
  import TileRows from '../board/TileRows.svelte';
  import { onDemand } from '../on-demand.ts';
  import { provideTileLanguage } from '../tile-language.ts';
  import WordsMade from '../WordsMade.svelte';
  import { describeBetter } from './describe-better.ts';
  import { deckOf, movesOf, positionAfter } from './replay-position.ts';

  interface Props {
    replay: WordsReplay;
    seat: number;
    point: TurningPoint;
    /** The seat is this guest's. */
    own: boolean;
  }

  const { replay, seat, point, own }: Props = $props();
  const TryFromHere = onDemand(() => import('../practice/TryFromHere.svelte'), { quiet: true });
  const UNIT = 34;

  const { options } = $derived(replay);
  provideTileLanguage(() => options.language);
  const moves = $derived(movesOf(replay, seat));
  const before = $derived(moves.slice(0, point.move).flat());
  const { board, layout } = $derived(positionAfter(deckOf(replay), before, options));
  const context = $derived({ names: replay.seats.map(({ name }) => name), you: own ? seat : null });
  const played = $derived(
    moves[point.move]?.slice(0, 1).flatMap((event) => describe({ ...event, seat }, context)),
  );

  let trying = $state(false);
</script>

<li class="stack">
  <h4>{t('words.turning.move', { number: point.move + 1, lost: point.lost, kind: point.kind })}</h4>
  <div class="deck" dir="ltr">
    <small class="soft" dir="auto">{t('words.board.tiles-left', { count: board.deckCount })}</small>
    <TileRows pieces={layout.upcoming} place="next" largest={UNIT * 0.8} />
  </div>
  <Hand pieces={layout.hand} unit={UNIT} />
  <Rack pieces={layout.word} scores={board.verdict === 'scores'} largest={UNIT} />
  <p><span translate="no">{played?.join(' ')}</span> <b>{describeBetter(point, board)}</b></p>
  {#if point.played !== 'give-up'}<small class="soft">{t(`words.turning.${point.kind}`)}</small
    >{/if}
  {#if point.line}
    <small class="soft"
      >{t(point.everyday ? 'words.turning.line' : 'words.turning.rare-line')}</small
    >
    <WordsMade
      words={point.line.words}
      language={options.language}
      label={t('words.turning.words')}
    />
  {/if}
  <Button onclick={() => (trying = true)}>{t('words.turning.try')}</Button>
  {#if trying}<TryFromHere {replay} {seat} {point} {before} onclose={() => (trying = false)} />{/if}
</li>

<style>
  li {
    --word-tile: 24px;
    gap: var(--space-2);
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }

  h4 {
    margin: 0;
    font: 600 var(--text-m) var(--font-display);
  }

  .deck {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-height: 38px;
  }
</style>
