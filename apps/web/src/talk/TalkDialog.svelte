<script lang="ts">
  import { cleanChat, EMOTES, isRefusal, type Emote } from '@tumbletile/protocol';
  import Button from '@tumbletile/ui/Button.svelte';
  import Dialog from '@tumbletile/ui/Dialog.svelte';
  import Field from '@tumbletile/ui/Field.svelte';
  import { useSession } from '@tumbletile/ui/room/session.svelte.ts';
  import { accepted } from '@tumbletile/ui/toast.svelte.ts';
  import type { Conversation } from './conversation.svelte.ts';
  import { EMOTE_FACES } from './emotes.ts';
  import Transcript from './Transcript.svelte';
  import { t } from '../messages/index.ts';

  let { conversation, onclose }: { conversation: Conversation; onclose: () => void } = $props();
  const session = useSession();

  const { settings } = $derived(session.room);
  let typed = $state('');
  let problem: string | null = $state(null);

  function emote(emote: Emote): void {
    void accepted(session.send({ type: 'emote', emote }));
    onclose();
  }

  function say(event: SubmitEvent): void {
    event.preventDefault();
    const text = cleanChat(typed);
    if (isRefusal(text)) return void (problem = text.message);
    typed = '';
    void conversation.say(text);
  }
</script>

<Dialog title={t('web.talk.title')} {onclose}>
  <Transcript {conversation} />
  <div class="emotes">
    {#each EMOTES as name (name)}
      <button type="button" onclick={() => emote(name)}>
        <span aria-hidden="true">{EMOTE_FACES[name]}</span>{t(`web.talk.emote.${name}`)}
      </button>
    {/each}
  </div>
  {#if settings.chat}
    <form onsubmit={say}>
      <Field
        label={t('web.talk.message')}
        hideLabel
        placeholder={t('web.talk.placeholder')}
        dir="auto"
        enterkeyhint="send"
        bind:value={typed}
        {problem}
        oninput={() => (problem = null)}
      >
        <Button kind="primary" type="submit">{t('web.talk.send')}</Button>
      </Field>
    </form>
  {:else}
    <p class="soft">
      {t(settings.public ? 'web.talk.public' : 'web.talk.off')}
    </p>
  {/if}
</Dialog>

<style>
  .emotes {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(30%, 5rem), 1fr));
    gap: var(--space-2);
  }

  button {
    display: grid;
    padding: var(--space-2) 0;
    border: 1px solid transparent;
    border-radius: var(--radius-m);
    background: var(--paper-sunken);
    font-size: var(--text-s);
    font-weight: 700;
  }

  span {
    font-size: var(--text-xl);
    line-height: 1.2;
  }
</style>
