<script lang="ts">
  import DieFace from './DieFace.svelte';
  import type { Throw } from './match-events.ts';
  import type { Animator } from './animation/animator.svelte.ts';

  /** It is `--die` wide, and tumbles when its throw is the one in motion. */
  const { thrown, animator }: { thrown: Throw | undefined; animator: Animator } = $props();

  const SIDES = ['Y(0deg)', 'Y(180deg)', 'Y(90deg)', 'Y(-90deg)', 'X(90deg)', 'X(-90deg)'];

  /** Opposite faces add up to seven. */
  function facesBehind(front: number): number[] {
    const others = [1, 2, 3].filter((face) => face !== front && face !== 7 - front);
    return [front, ...others].flatMap((face) => [face, 7 - face]);
  }
</script>

<div class="die">
  {#key thrown}
    {#if thrown && thrown === animator.moving}
      <div class="cube" style:animation-duration="{animator.tumbleMs}ms">
        {#each facesBehind(thrown.die) as face, side (face)}
          <div class="side" style:transform="rotate{SIDES[side]} translateZ(calc(var(--die) / 2))">
            <DieFace {face} />
          </div>
        {/each}
      </div>
    {:else}
      <div class="still"><DieFace face={thrown?.die ?? 0} /></div>
    {/if}
  {/key}
</div>

<style>
  .die {
    flex: none;
    width: var(--die);
    height: var(--die);
    forced-color-adjust: none;
  }

  .still,
  .side:first-child {
    border-radius: 18%;
    box-shadow: 0 calc(var(--die) * 0.06) 0 #b39b6e;
  }

  .cube {
    position: relative;
    height: 100%;
    transform-style: preserve-3d;
    animation: tumble cubic-bezier(0.25, 0.5, 0.4, 1);
  }

  .side {
    position: absolute;
    inset: 0;
    transform-style: preserve-3d;
  }

  /* Without a graphics card, WebKit paints the cube flat and goes by z-index, not by depth. */
  .side:first-child {
    z-index: 1;
  }

  /* The cube's core, which shows at its rounded corners. */
  .side::before {
    position: absolute;
    inset: 5%;
    z-index: -1;
    background: #c9b48c;
    transform: translateZ(calc(var(--die) * -0.05));
    content: '';
  }

  @keyframes tumble {
    from {
      transform: translateY(-45%) rotateX(500deg) rotateY(-410deg) rotateZ(60deg);
    }

    to {
      transform: translateY(0) rotateX(0) rotateY(0) rotateZ(0);
    }
  }
</style>
