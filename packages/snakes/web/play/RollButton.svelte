<script lang="ts">
  import Button from '@tumbletile/ui/Button.svelte';
  import { tokenOf } from '@tumbletile/ui/token.ts';
  import { t } from '../../messages/index.ts';
  import type { LiveMatch } from './live-match.svelte.ts';

  const { match }: { match: LiveMatch } = $props();

  const DOUBLE_TAP_MS = 700;

  const { session, animator } = $derived(match);
  const seats = $derived(session.room.you.seats);
  /** The second tap of a pair must not throw for the next player here, nor again after a six. */
  let justTapped = $state(false);
  let timer: ReturnType<typeof setTimeout> | undefined;

  const ours = $derived(seats.includes(match.thrower));
  /** Another device's token may still be on its way, but a throw made here is seen to its end. */
  const ownThrowMoving = $derived(seats.includes(animator.moving?.seat ?? -1));
  const ready = $derived(ours && session.pending.length === 0 && !justTapped && !ownThrowMoving);

  $effect(() => {
    if (!ours) justTapped = false;
  });

  /** Takes the focus from the room's frame, but never from another control. */
  function takeFocus(button: HTMLElement): void {
    if (document.activeElement?.contains(button)) button.focus({ preventScroll: true });
  }

  function roll(): void {
    justTapped = true;
    clearTimeout(timer);
    timer = setTimeout(() => (justTapped = false), DOUBLE_TAP_MS);
    if (session.room.phase === 'finished') return animator.show();
    match.roll();
  }
</script>

<div
  class={{ ready }}
  style:--colour={seats.length > 1 ? tokenOf(match.thrower).colour : 'var(--accent)'}
>
  <Button
    kind="primary"
    wide
    unavailable={!ready}
    aria-label={seats.length > 1 && ready
      ? t('snakes.roll.for', { name: match.context.names[match.thrower] ?? '' })
      : undefined}
    onclick={roll}
    onkeydown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
    {@attach takeFocus}
  >
    {t('snakes.roll')}
  </Button>
</div>

<style>
  div {
    flex: 1;
    min-width: 0;
  }

  div :global(.button.primary.wide) {
    min-height: var(--die);
    font-size: 1.5em;
  }

  .ready :global(.button.primary.wide) {
    background: var(--colour);
    --edge: color-mix(in srgb, var(--colour), #000 30%);
  }
</style>
