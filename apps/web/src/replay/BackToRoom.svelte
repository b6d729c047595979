<!-- The way back from a replay. Someone who has just come from the room stays connected to it. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { router } from '@tumbletile/ui/app/router.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import { toast } from '@tumbletile/ui/toast.svelte.ts';
  import { onMount, untrack } from 'svelte';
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
    else if (hurried) toast('The others are about to go on without you.');
    else if (asked) toast('The others want a rematch.');
  });
</script>

<Button kind={asked ? 'primary' : 'quiet'} href="r/{code}" aria-label="Back to the room"
  ><ArrowLeft size={20} />Back</Button
>
