<script lang="ts">
  // Without a TypeScript block, a component has no type to be imported by.
</script>

<rect width="400" height="200" fill="#f3b6bd" />
<circle cx="150" cy="62" r="8" fill="#33261c" />
<circle cx="250" cy="62" r="8" fill="#33261c" />
<ellipse cx="200" cy="112" rx="54" ry="38" fill="#e58a97" />
<ellipse cx="181" cy="112" rx="8" ry="14" fill="#8f4350" />
<ellipse cx="219" cy="112" rx="8" ry="14" fill="#8f4350" />
