<script lang="ts">
  import Name from '@tumbletile/ui/Name.svelte';
  import PlayerToken from '@tumbletile/ui/PlayerToken.svelte';
  import { tokenOf } from '@tumbletile/ui/token.ts';
  import { t } from '../../messages/index.ts';
  import Die from '../Die.svelte';
  import type { Animator } from '../animation/animator.svelte.ts';

  const {
    animator,
    seat,
    name,
    next,
  }: { animator: Animator; seat: number; name: string; next: boolean } = $props();

  const thrown = $derived(
    animator.throws.findLast((other) => other.seat === seat && other.type === 'order-roll'),
  );
  const seen = $derived(
    thrown &&
      animator.events.findLast((event) => event.type === 'order-roll' && event.seat === seat),
  );
</script>

<div class={['place', { next, empty: !thrown }]} style:--colour={tokenOf(seat).colour}>
  {#if thrown}<Die {thrown} {animator} />{/if}
</div>
<PlayerToken {seat} size="1.5em" />
<span class="name"><Name {name} clip /></span>
{#if seen && 'die' in seen}<span class="visually-hidden"
    >{t('snakes.order.threw', { die: seen.die })}</span
  >{/if}

<style>
  .place {
    width: var(--die);
    height: var(--die);
    margin-bottom: 2cqw;
    border-radius: 18%;
  }

  .empty {
    border: 2px dashed var(--line-strong);
    background: var(--paper-sunken);
  }

  .next {
    outline: max(3px, 0.6cqw) solid var(--colour);
    outline-offset: max(3px, 0.8cqw);
  }

  .name {
    max-width: 100%;
    font-weight: 700;
  }
</style>
