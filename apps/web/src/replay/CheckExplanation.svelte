<script lang="ts">
  import type { Replay } from '@tumbletile/engine';
  import Disclosure from '@tumbletile/ui/Disclosure.svelte';
  import Sentence from '@tumbletile/ui/Sentence.svelte';
  import { t } from '../messages/index.ts';
  import type { Check } from './check.ts';

  const { replay, check }: { replay: Replay; check: Check } = $props();
</script>

{#if check.discrepancy}
  <p>{t('web.check.disagrees')}</p>
  <p class="found" dir="auto">{check.discrepancy}</p>
  <p>{t('web.check.causes')}</p>
{:else}
  <ol>
    <li>
      <Sentence parts={t.parts('web.check.sealed')} />
      {t(check.sawCommitment ? 'web.check.seen' : 'web.check.not-seen')}
    </li>
    <li>
      {#if replay.deal.kind !== 'random'}
        <Sentence parts={t.parts('web.check.chosen')} />
      {:else if replay.nonces.every((nonce) => !nonce)}
        <Sentence parts={t.parts('web.check.not-stirred')} />
      {:else}
        <Sentence parts={t.parts('web.check.stirred')} />
        {#if check.contributed}{t('web.check.contributed')}{/if}
      {/if}
    </li>
    <li>
      <Sentence parts={t.parts(check.compared ? 'web.check.compared' : 'web.check.checked')} />
    </li>
  </ol>
{/if}
<Disclosure label={t('web.check.numbers')}>
  <dl>
    <dt>{t('web.check.commitment')}</dt>
    <dd translate="no">{replay.commitment}</dd>
    <dt>{t('web.check.secret')}</dt>
    <dd translate="no">{replay.secret}</dd>
    <dt>{t('web.check.nonces')}</dt>
    {#each replay.nonces as nonce, seat (seat)}
      <dd translate="no">{seat + 1}: {nonce || t('web.check.no-nonce')}</dd>
    {/each}
  </dl>
</Disclosure>

<style>
  ol {
    display: grid;
    gap: var(--space-2);
    padding-inline-start: 1.3em;
  }

  li::marker {
    color: var(--good);
    font-weight: 800;
  }

  .found {
    padding: var(--space-2) var(--space-3);
    border-inline-start: 4px solid var(--accent);
    background: var(--paper-sunken);
    overflow-wrap: anywhere;
  }

  dl {
    font-size: var(--text-s);
  }

  dd {
    margin-bottom: var(--space-1);
    color: var(--ink-soft);
    font-family: ui-monospace, monospace;
    word-break: break-all;
  }
</style>
