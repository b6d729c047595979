<script lang="ts">
  import type { Replay } from '@tumbletile/engine';
  import Disclosure from '@tumbletile/ui/Disclosure.svelte';
  import type { Check } from './check.ts';

  const { replay, check, chance }: { replay: Replay; check: Check; chance: string } = $props();
</script>

{#if check.discrepancy}
  <p>This device played the match again from its record, and something does not agree:</p>
  <p class="found">{check.discrepancy}</p>
  <p>Either the server has a fault, or the {chance} did not come from the secret that it sealed.</p>
{:else}
  <ol>
    <li>
      <b>Sealed first.</b> Before the match, the server picked a secret and showed its fingerprint.
      {check.sawCommitment
        ? 'This device saw it, and it has not changed.'
        : 'This device was not there to see it.'}
    </li>
    <li>
      {#if replay.deal.kind === 'random' && replay.nonces.every((nonce) => !nonce)}
        <b>Not stirred.</b> No player’s device added a random number of its own, so the {chance} came
        from the server’s secret alone.
      {:else if replay.deal.kind === 'random'}
        <b>Stirred by the players.</b> Each player’s device could then add a random number, so the
        server could not pick the {chance}.
        {#if check.contributed}Yours is in there.{/if}
      {:else}
        <b>Chosen, not shuffled.</b> This deal was made in advance, and sealed with the secret at the
        start.
      {/if}
    </li>
    <li>
      <b>Checked here.</b> The secret is now public. It fits the fingerprint, and this device has
      played the whole match again from it, with the same result{check.compared
        ? ' that you saw'
        : ''}.
    </li>
  </ol>
{/if}
<Disclosure label="The numbers">
  <dl>
    <dt>Fingerprint (commitment)</dt>
    <dd>{replay.commitment}</dd>
    <dt>Secret</dt>
    <dd>{replay.secret}</dd>
    <dt>Players’ numbers (nonces)</dt>
    {#each replay.nonces as nonce, seat (seat)}<dd>{seat + 1}: {nonce || 'none'}</dd>{/each}
  </dl>
</Disclosure>

<style>
  ol {
    display: grid;
    gap: var(--space-2);
    padding-left: 1.3em;
  }

  li::marker {
    color: var(--good);
    font-weight: 800;
  }

  .found {
    padding: var(--space-2) var(--space-3);
    border-left: 4px solid var(--accent);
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
