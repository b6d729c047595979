<!-- Starts the try that counts. A newcomer is led to the practice deck first, and can go past it. -->
<script lang="ts">
  import Button from '@tumbletile/ui/Button.svelte';
  import { recall, remember } from '@tumbletile/ui/device/storage.ts';
  import { myName } from '@tumbletile/ui/guest/name.ts';
  import NameForm from '@tumbletile/ui/guest/NameForm.svelte';
  import LazyPart from '@tumbletile/ui/LazyPart.svelte';
  import type { WordLanguage } from '@tumbletile/words/rules';
  import { hasPlayed } from '@tumbletile/words/web/play/tips.ts';
  import { t } from '../messages/index.ts';

  interface Props {
    language: WordLanguage;
    /** The guest has tried a daily before, perhaps on another device. */
    hasRecord: boolean;
    play: (name: string) => Promise<void>;
  }

  const { language, hasRecord, play }: Props = $props();

  const OFFERED = 'daily-lesson-offered';
  const deviceIsNew = !hasPlayed() && !recall(OFFERED, false);

  /** The name to play under, while the practice deck is open. */
  let learner: string | null = $state(null);

  function start(name: string): Promise<void> {
    learner = null;
    remember(OFFERED, true);
    return play(name);
  }
</script>

{#if deviceIsNew && !hasRecord}
  <NameForm initial={myName()} action={t('daily.learn')} onsubmit={(name) => (learner = name)}>
    {#snippet children(withName)}
      <small class="soft">{t('daily.learn.about')}</small>
      <Button onclick={() => withName(start)}>{t('daily.play')}</Button>
    {/snippet}
  </NameForm>
{:else}
  <NameForm initial={myName()} action={t('daily.play')} onsubmit={start} />
{/if}

{#if learner !== null}
  <LazyPart
    load={() => import('@tumbletile/words/web/practice/LearnFirst.svelte')}
    props={{
      language,
      onready: () => learner !== null && start(learner),
      onclose: () => (learner = null),
    }}
    quiet
  />
{/if}
