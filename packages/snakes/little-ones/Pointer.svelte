<!-- A hand that says "tap here" over the corner of a button. -->
<script lang="ts">
  const HAND =
    'M15 7a4 4 0 0 1 8 0v11a3.5 3.5 0 0 1 7 1a3.5 3.5 0 0 1 6.5 1.5a3.3 3.3 0 0 1 6.5 1.5v10q0 13 -13 13h-4q-7 0 -11 -6l-8 -11a3.7 3.7 0 0 1 5.5 -4.5l2.5 3Z';
</script>

<svg class="pointer" viewBox="0 0 48 48" aria-hidden="true"><path d={HAND} /></svg>

<style>
  svg {
    position: absolute;
    top: 62%;
    left: 60%;
    width: max(54%, 30px);
    fill: #ffdf8a;
    stroke: #6b4410;
    stroke-width: 2;
    stroke-linejoin: round;
    pointer-events: none;
    rotate: -24deg;
    animation: tap 0.6s ease-in-out 8 alternate;
    forced-color-adjust: none;
  }

  @keyframes tap {
    to {
      translate: -12% -20%;
    }
  }
</style>
