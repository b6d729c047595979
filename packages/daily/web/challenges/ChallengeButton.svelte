<!-- "Challenge a friend": a link to the same deck, with this seat's score to beat. -->
<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import { publicLink } from '@tumbletile/ui/app/server.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import type { ReviewProps } from '@tumbletile/ui/feature.ts';
  import { request } from '@tumbletile/ui/guest/api.ts';
  import { toastError } from '@tumbletile/ui/toast.svelte.ts';
  import { type WordsReplay } from '@tumbletile/words/rules';
  import { t } from '../../messages/index.ts';
  import { endOf, labelOf, type ChallengeLink } from '../../rules/index.ts';
  import LinkDialog from '../LinkDialog.svelte';

  const { replay, seats }: ReviewProps = $props();

  const seat = $derived(seats[0]);
  const score = $derived(replay.result.scores?.[seat ?? 0] ?? 0);
  const label = $derived(labelOf(replay.deal));
  /** No one may be challenged to a class's deck, or to a daily's before its day has ended. */
  const secret = $derived(
    (replay as WordsReplay).options.classroom ||
      (label?.kind === 'daily' && Date.now() < endOf(label.date)),
  );

  let link: string | null = $state(null);

  async function create(): Promise<void> {
    const { id } = await request<ChallengeLink>('POST', `/api/replays/${replay.id}/challenges`, {
      seat,
    });
    link = publicLink(`challenge/${id}`);
  }
</script>

{#if seat !== undefined && !secret}
  <Button wide onclick={() => create().catch(toastError)}>
    <Swords size={20} />{t('challenge.make')}
  </Button>
{/if}

{#if link}
  <LinkDialog
    title={t('challenge.make')}
    about={t('challenge.make.about', { score })}
    label={t('challenge.link')}
    {link}
    message={t('challenge.invitation', { score, link })}
    onclose={() => (link = null)}
  />
{/if}
