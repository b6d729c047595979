<!-- "Challenge a friend": a link to the same deck, with this seat's score to beat. -->
<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import { points, type ChallengeLink } from '@tumbletile/words';
  import { publicLink } from '../../../app/server.svelte.ts';
  import { share } from '../../../device/share.ts';
  import { request } from '../../../guest/api.ts';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { toastError } from '../../../ui/toast.svelte.ts';

  const { replay, seat, score }: { replay: string; seat: number; score: number } = $props();

  let link: string | null = $state(null);

  async function create(): Promise<void> {
    const { id } = await request<ChallengeLink>('POST', `/api/replays/${replay}/challenges`, {
      seat,
    });
    link = publicLink(`challenge/${id}`);
  }
</script>

<Button wide onclick={() => create().catch(toastError)}
  ><Swords size={20} />Challenge a friend</Button
>

{#if link}
  <Dialog title="Challenge a friend" onclose={() => (link = null)}>
    <p>Whoever opens this link plays the same deck, with {points(score)} to beat.</p>
    <input
      readonly
      aria-label="Challenge link"
      value={link}
      onfocus={(event) => event.currentTarget.select()}
    />
    <Button
      kind="primary"
      onclick={() => share(`Can you beat ${points(score)} with the same tiles? ${link}`)}
    >
      Share the link
    </Button>
  </Dialog>
{/if}
