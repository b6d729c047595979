<script lang="ts">
  import VolumeOff from '@lucide/svelte/icons/volume-off';
  import Button from '@tumbletile/ui/Button.svelte';
  import Name from '@tumbletile/ui/Name.svelte';
  import type { Conversation, Line } from './conversation.svelte.ts';
  import TalkLine from './TalkLine.svelte';

  let { conversation, ownSeats }: { conversation: Conversation; ownSeats: number[] } = $props();

  let box: HTMLElement | undefined = $state();

  $effect(() => {
    if (conversation.lines.length > 0) box?.scrollTo(0, box.scrollHeight);
  });

  function setMuted(speaker: Pick<Line, 'from' | 'name'>, muted: boolean): void {
    conversation.setMuted(speaker, muted);
    box?.focus();
  }
</script>

<!-- It scrolls, so the keyboard must be able to reach it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section bind:this={box} tabindex="0" aria-label="Messages">
  {#each conversation.lines as talk (talk.id)}
    <div>
      <TalkLine {talk} />
      {#if talk.seat === null || !ownSeats.includes(talk.seat)}
        <Button kind="quiet" icon aria-label="Mute {talk.name}" onclick={() => setMuted(talk, true)}
          ><VolumeOff size={16} /></Button
        >
      {/if}
    </div>
  {:else}
    <p class="soft">Nothing has been said yet.</p>
  {/each}
</section>
{#each conversation.mutedHere as speaker (speaker.from)}
  <Button kind="quiet" onclick={() => setMuted(speaker, false)}
    ><span>Unmute <Name name={speaker.name} /></span></Button
  >
{/each}

<style>
  section {
    max-height: 32dvh;
    overflow-y: auto;
    border-radius: var(--radius-s);
  }

  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: var(--target);
  }
</style>
