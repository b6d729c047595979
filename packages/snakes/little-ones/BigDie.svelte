<script lang="ts">
  import { wakeSpeech } from '@tumbletile/ui/device/speech.ts';
  import { tokenOf } from '@tumbletile/ui/token.ts';
  import { t } from '../messages/index.ts';
  import Die from '../web/Die.svelte';
  import type { LiveMatch } from '../web/play/live-match.svelte.ts';
  import Pointer from './Pointer.svelte';
  import { takeSpareFocus } from './spare-focus.ts';

  interface Props {
    match: LiveMatch;
    /** All has been told, and the throw is one of this device's. */
    ours: boolean;
    /** It was tapped out of turn. */
    onearly: () => void;
  }

  const { match, ours, onearly }: Props = $props();

  const { animator, session, context, thrower } = $derived(match);
  const ready = $derived(ours && session.pending.length === 0);

  function roll(): void {
    wakeSpeech();
    if (ready) match.roll();
    else if (!ours) onearly();
  }
</script>

<button
  type="button"
  class={{ ready }}
  style:--colour={tokenOf(thrower).colour}
  aria-label={ready
    ? t('snakes.roll.for', { name: context.names[thrower] ?? '' })
    : t('snakes.roll')}
  aria-disabled={!ready}
  onclick={roll}
  onkeydown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
  {@attach ready && takeSpareFocus}
>
  <Die thrown={animator.throws.at(-1)} {animator} />
  {#if ready}<Pointer />{/if}
</button>

<style>
  button {
    position: relative;
    padding: 0;
    border: 0;
    border-radius: 18%;
    background: none;
  }

  button:focus-visible {
    outline-offset: 12px;
  }

  .ready::before {
    position: absolute;
    inset: -7px -7px calc(-7px - 6%);
    border: 5px solid var(--colour);
    border-radius: 22%;
    content: '';
  }
</style>
