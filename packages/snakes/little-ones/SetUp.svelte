<!-- A grown-up's two choices, and then the children's animals. -->
<script lang="ts">
  import Button from '@tumbletile/ui/Button.svelte';
  import Choice from '@tumbletile/ui/Choice.svelte';
  import { preferences } from '@tumbletile/ui/device/preferences.svelte.ts';
  import { hasVoice, wakeSpeech } from '@tumbletile/ui/device/speech.ts';
  import { recall, remember } from '@tumbletile/ui/device/storage.ts';
  import type { ChildrenProps } from '@tumbletile/ui/feature.ts';
  import Toggle from '@tumbletile/ui/Toggle.svelte';
  import { t } from '../messages/index.ts';
  import { littleOnes } from '../web/little-ones.svelte.ts';
  import AnimalPicker from './AnimalPicker.svelte';
  import { ANIMALS, nameOf, type Animal } from './animals.ts';
  import Portrait from './Portrait.svelte';

  const { onstart }: ChildrenProps = $props();

  const COUNTS = [1, 2, 3, 4].map((value) => ({ value, label: String(value) }));
  /** Counting forwards and then backwards is too much at five. */
  const RULES = { board: 'short', overshoot: 'stay' };

  const wasMuted = preferences.muted;
  let count = $state(recall('little-ones-count', 2));
  let tapping = $state(littleOnes.tapping);
  let picking = $state(false);

  function handOver(): void {
    remember('little-ones-count', count);
    wakeSpeech();
    picking = true;
    // It is fetched while the children pick. A failure shows when it is needed.
    import('./LittlePlay.svelte').catch(() => undefined);
  }

  const start = (animals: Animal[]): Promise<void> =>
    onstart({
      names: animals.map(nameOf),
      bots: count === 1 ? ['easy'] : [],
      options: RULES,
      onopened: (code) => littleOnes.set(code, { animals, tapping }),
    });
</script>

{#if picking}
  <h3 tabindex="-1" {@attach (heading) => heading.focus()}>{t('snakes.little.pick')}</h3>
  <AnimalPicker seats={[...Array(count).keys()]} onpicked={start} />
{:else}
  <div class="parade">
    {#each ANIMALS as figure (figure)}<Portrait {figure} />{/each}
  </div>
  <p>{t('snakes.little.about')}</p>
  <Choice
    label={t('snakes.little.players')}
    detail={count === 1 ? t('snakes.little.robot') : undefined}
    options={COUNTS}
    value={count}
    onchange={(chosen) => (count = chosen)}
  />
  <Toggle
    label={t('snakes.little.tapping')}
    detail={t('snakes.little.tapping.detail')}
    checked={tapping}
    onchange={(chosen) => (tapping = chosen)}
  />
  {#if wasMuted}
    <Toggle
      label={t('snakes.little.sound')}
      checked={!preferences.muted}
      onchange={(on) => (preferences.muted = !on)}
    />
  {/if}
  {#await hasVoice() then found}
    {#if !found}<p class="soft note">{t('snakes.little.no-voice')}</p>{/if}
  {/await}
  <p class="soft note">{t('snakes.little.online')}</p>
  <Button kind="primary" large onclick={handOver}>{t('snakes.little.hand-over')}</Button>
{/if}

<style>
  h3 {
    outline: none;
    text-align: center;
  }

  .parade {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
  }

  .note {
    font-size: var(--text-s);
  }
</style>
