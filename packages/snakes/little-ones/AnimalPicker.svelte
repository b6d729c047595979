<!-- Asks each child in turn, aloud, to pick an animal. -->
<script lang="ts">
  import { playSound } from '@tumbletile/ui/device/sound.ts';
  import { speak, wakeSpeech } from '@tumbletile/ui/device/speech.ts';
  import { tokenOf } from '@tumbletile/ui/token.ts';
  import { onMount } from 'svelte';
  import { t } from '../messages/index.ts';
  import { ANIMALS, nameOf, type Animal } from './animals.ts';
  import Portrait from './Portrait.svelte';

  interface Props {
    /** Of the children who pick. */
    seats: readonly number[];
    onpicked: (animals: Animal[]) => unknown;
  }

  const { seats, onpicked }: Props = $props();

  let picked: Animal[] = $state([]);
  const done = $derived(picked.length === seats.length);

  onMount(() => void speak(t('snakes.little.pick')));

  /** A second tap on an animal does not put it back: children tap twice. */
  async function pick(animal: Animal): Promise<void> {
    if (done || picked.includes(animal)) return;
    picked.push(animal);
    wakeSpeech();
    playSound('pop');
    const name = nameOf(animal);
    if (!done) return void speak(t('snakes.little.pick.next', { name }));
    await speak(t('snakes.little.picked', { name }));
    await onpicked([...picked]);
    // Still here if the match could not start, so the last pick can be made again.
    picked.pop();
  }
</script>

<div class="stack" data-rapid>
  <div class="places">
    {#each seats as seat, child (seat)}
      {#if picked[child]}
        <span><Portrait figure={picked[child]} {seat} /></span>
      {:else}
        <span
          class={['empty', { next: child === picked.length }]}
          style:color={tokenOf(seat).colour}
        ></span>
      {/if}
    {/each}
  </div>
  <div class="animals" role="group" aria-label={t('snakes.little.pick')}>
    {#each ANIMALS as animal (animal)}
      <button
        type="button"
        aria-label={nameOf(animal)}
        aria-disabled={done || picked.includes(animal)}
        class={{ taken: picked.includes(animal) }}
        onclick={() => pick(animal)}><Portrait figure={animal} /></button
      >
    {/each}
  </div>
</div>

<style>
  .places {
    display: flex;
    gap: var(--space-2);
    justify-content: center;
  }

  span {
    width: 56px;
    height: 56px;
    animation: arrive 0.3s ease-out;
  }

  .empty {
    border: 3px dashed;
    border-radius: 50%;
    opacity: 0.35;
  }

  .next {
    opacity: 1;
  }

  .animals {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 10px;
  }

  button {
    padding: 4px;
    border: 2px solid var(--ivory-edge);
    border-radius: 24%;
    background: var(--ivory);
    box-shadow: 0 4px 0 var(--ivory-edge);
    transition: opacity 0.2s;
  }

  .taken {
    box-shadow: none;
    opacity: 0.3;
  }

  @media (max-height: 30rem) {
    .animals {
      grid-template-columns: repeat(6, 1fr);
    }
  }

  @keyframes arrive {
    from {
      scale: 0.3;
    }
  }
</style>
