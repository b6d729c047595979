<script lang="ts">
  import MessageCircle from '@lucide/svelte/icons/message-circle';
  import Button from '@tumbletile/ui/Button.svelte';
  import { useSession } from '@tumbletile/ui/room/session.svelte.ts';
  import { onMount } from 'svelte';
  import Bubbles from './Bubbles.svelte';
  import { Conversation } from './conversation.svelte.ts';
  import TalkDialog from './TalkDialog.svelte';
  import { t } from '../messages/index.ts';

  /** `hidden` is for when there is no one to talk to. */
  let { hidden }: { hidden: boolean } = $props();
  const session = useSession();

  const conversation = new Conversation(session);
  let open = $state(false);

  onMount(() => session.onTalk((talk) => conversation.hear(talk)));

  function close(): void {
    open = false;
    conversation.markRead();
  }
</script>

{#if !hidden}
  <span class={{ unread: conversation.unread && !open }}>
    <Button
      kind="quiet"
      icon
      aria-label={t(conversation.unread ? 'web.talk.unread' : 'web.talk.title')}
      onclick={() => (open = true)}><MessageCircle /></Button
    >
  </span>
{/if}
{#if open}
  <TalkDialog {conversation} onclose={close} />
{:else}
  <Bubbles lines={conversation.bubbles} />
{/if}

<style>
  span {
    position: relative;
    display: flex;
  }

  .unread::after {
    position: absolute;
    top: 8px;
    inset-inline-end: 8px;
    border: 5px solid var(--accent);
    border-radius: 50%;
    outline: 2px solid var(--paper);
    content: '';
    pointer-events: none;
  }
</style>
