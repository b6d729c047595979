<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import Bar from '@tumbletile/ui/Bar.svelte';
  import Button from '@tumbletile/ui/Button.svelte';
  import { wakeSpeech } from '@tumbletile/ui/device/speech.ts';
  import { t } from '../../messages/index.ts';
  import type { PupilAssignment } from '../../rules/homework/index.ts';
  import { dayInWords } from '../dates.ts';

  interface Props {
    assignment: PupilAssignment;
    href: string;
    first: boolean;
  }

  const { assignment, href, first }: Props = $props();
  const { title, until, known, total, done } = $derived(assignment);
  const id = $props.id();
</script>

<section class="card stack" aria-labelledby={id}>
  <hgroup>
    <h2 {id}>
      {#if title}<bdi translate="no">{title}</bdi>{:else}{t('homework.title')}{/if}
    </h2>
    {#if until && !done}<p class="soft">{t('homework.until', { day: dayInWords(until) })}</p>{/if}
  </hgroup>
  <Bar share={known / total} />
  <p class="stars">
    <Star size={26} fill="#ffd978" color="#a87a1a" />
    {done ? t('homework.all-done') : t('homework.known', { known, total })}
  </p>
  {#if !done}
    <Button kind={first ? 'primary' : 'secondary'} large {href} onclick={wakeSpeech}>
      {known > 0 ? t('homework.keep-going') : t('homework.start')}
    </Button>
  {/if}
</section>

<style>
  section {
    --bar: 16px;
  }

  .stars {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    font: 600 var(--text-l) var(--font-display);
  }
</style>
