import fc from 'fast-check';

// A property test tries the same cases on every run. SEED=7 tries others.
fc.configureGlobal({
  seed: Number(process.env.SEED ?? 1),
  numRuns: Number(process.env.FUZZ_RUNS ?? 100),
});
