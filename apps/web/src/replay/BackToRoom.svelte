<!-- The way back from a replay. Someone who has just come from the room stays connected to it. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { router } from '@tumbletile/ui/app/router.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import { toast } from '@tumbletile/ui/toast.svelte.ts';
  import { onMount, untrack } from 'svelte';
  import { t } from '../messages/index.ts';
  import { RoomConnector } from '../room/room-connector.svelte.ts';

  const { code }: { code: string } = $props();

  const connector = untrack(() => new RoomConnector(code, false));
  const room = $derived(connector.session?.mine.length ? connector.session.room : undefined);
  const begun = $derived(room?.phase === 'playing');
  const asked = $derived(
    room?.seats.some(({ ready }, seat) => ready && !room.you.seats.includes(seat)),
  );
  const hurried = $derived(Boolean(room?.clock));

  // A player who is away loses the host's role, and at a public table the seat.
  onMount(() => (router.previous === `r/${code}` ? connector.begin() : undefined));

  $effect(() => {
    if (begun) untrack(() => router.go(`r/${code}`));
    else if (hurried) toast(t('web.replay.hurry'));
    else if (asked) toast(t('web.replay.rematch-asked'));
  });
</script>

<Button kind={asked ? 'primary' : 'quiet'} href="r/{code}" aria-label={t('web.replay.back-to-room')}
  ><ArrowLeft size={20} class="mirrored" />{t('web.replay.back')}</Button
>
