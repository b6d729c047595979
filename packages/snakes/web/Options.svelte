<script lang="ts">
  import Choice from '@tumbletile/ui/Choice.svelte';
  import NumberChoice from '@tumbletile/ui/NumberChoice.svelte';
  import Toggle from '@tumbletile/ui/Toggle.svelte';
  import { t } from '../messages/index.ts';
  import { BOARD_NAMES, BOARDS } from '../rules/index.ts';
  import { boardIn } from './board-in.ts';

  interface Props {
    options: Record<string, unknown>;
    onchange: (options: Record<string, unknown>) => void;
  }

  const { options, onchange }: Props = $props();

  const { goal, ladders } = $derived(boardIn(options));
</script>

<div class="stack">
  <Choice
    label={t('snakes.option.board')}
    options={BOARD_NAMES.map((value) => ({
      value,
      label: t('snakes.option.board.squares', { count: BOARDS[value].goal }),
    }))}
    value={options.board ?? 'classic'}
    onchange={(board) => onchange({ ...options, board: board === 'classic' ? undefined : board })}
  />
  <Toggle
    label={t('snakes.option.off-board')}
    detail={ladders[1]
      ? t('snakes.option.off-board.ladder', { top: ladders[1] })
      : t('snakes.option.off-board.plain')}
    checked={options.startOffBoard === true}
    onchange={(startOffBoard) => onchange({ ...options, startOffBoard })}
  />
  <Toggle
    label={t('snakes.option.six')}
    detail={t('snakes.option.six.detail')}
    checked={options.sixRollsAgain === true}
    onchange={(sixRollsAgain) => onchange({ ...options, sixRollsAgain })}
  />
  <Choice
    label={t('snakes.option.overshoot', { goal })}
    options={[
      { value: 'bounce', label: t('snakes.option.bounce') },
      { value: 'stay', label: t('snakes.option.stay') },
    ]}
    value={options.overshoot ?? 'bounce'}
    onchange={(overshoot) => onchange({ ...options, overshoot })}
  />
  <NumberChoice
    label={t('snakes.option.clock')}
    detail={t('snakes.option.clock.detail')}
    usual={[0, 10, 15, 30, 60]}
    nameOf={(seconds) =>
      seconds ? t('snakes.option.clock.seconds', { seconds }) : t('snakes.option.clock.off')}
    value={typeof options.turnSeconds === 'number' ? options.turnSeconds : 0}
    onchange={(seconds) => onchange({ ...options, turnSeconds: seconds || undefined })}
  />
</div>
