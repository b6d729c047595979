<script lang="ts">
  import VolumeOff from '@lucide/svelte/icons/volume-off';
  import Button from '@tumbletile/ui/Button.svelte';
  import { knownGuest } from '@tumbletile/ui/guest/identity.ts';
  import Sentence from '@tumbletile/ui/Sentence.svelte';
  import { t } from '../messages/index.ts';
  import type { Conversation, Line } from './conversation.svelte.ts';
  import TalkLine from './TalkLine.svelte';

  let { conversation }: { conversation: Conversation } = $props();

  const me = knownGuest()?.id;

  let box: HTMLElement | undefined = $state();

  $effect(() => {
    if (conversation.lines.length + conversation.unsent.length > 0)
      box?.scrollTo(0, box.scrollHeight);
  });

  function setMuted(speaker: Pick<Line, 'from' | 'name'>, muted: boolean): void {
    conversation.setMuted(speaker, muted);
    box?.focus();
  }
</script>

<!-- It scrolls, so the keyboard must be able to reach it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section bind:this={box} tabindex="0" aria-label={t('web.talk.messages')}>
  {#each conversation.lines as talk (talk.index)}
    <div>
      <TalkLine {talk} />
      {#if talk.from !== me}
        <Button
          kind="quiet"
          icon
          aria-label={t('web.talk.mute', { name: talk.name })}
          onclick={() => setMuted(talk, true)}><VolumeOff size={16} /></Button
        >
      {/if}
    </div>
  {:else}
    {#if conversation.unsent.length === 0}<p class="soft">{t('web.talk.empty')}</p>{/if}
  {/each}
  {#each conversation.unsent as message (message)}
    <div class="soft">
      <p>
        <bdi translate="no">{message.text}</bdi>
        <small>{message.problem ?? t('web.talk.sending')}</small>
      </p>
    </div>
  {/each}
</section>
{#each conversation.mutedHere as speaker (speaker.from)}
  <Button kind="quiet" onclick={() => setMuted(speaker, false)}
    ><span><Sentence parts={t.parts('web.talk.unmute', { name: speaker.name })} /></span></Button
  >
{/each}

<style>
  section {
    max-height: 32dvh;
    overflow-y: auto;
    border-radius: var(--radius-s);
  }

  p {
    min-width: 0;
  }

  small {
    font-style: italic;
  }

  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: var(--target);
  }
</style>
