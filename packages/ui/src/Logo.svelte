<script lang="ts">
  // A die whose pips make a T.
</script>

<svg viewBox="0 0 40 40" aria-hidden="true">
  <g transform="rotate(-10 20 20)">
    <rect x="5" y="7" width="30" height="30" rx="8" fill="#8a2d13" />
    <rect x="5" y="4" width="30" height="30" rx="8" fill="#cf4d26" />
    <path
      d="M12.5 12.5h0m7.5 0h0m7.5 0h0M20 19.5h0m0 7h0"
      stroke="#fffaf0"
      stroke-width="5.4"
      stroke-linecap="round"
    />
  </g>
</svg>

<style>
  svg {
    flex: none;
    width: 1.6em;
    height: 1.6em;
  }
</style>
